import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { PASSENGERS } from '../../../model/taxi/career/fares/passengers';
import { careerRules } from '../../../model/taxi/career/rules';
import {
  addFare,
  careerAt,
  closeWith,
  COAST,
  emptyRoad,
  hired,
  night,
  stopAt,
} from '../../../model/taxi/career/testing/drive';
import * as ghosts from '../../core/drawGhost';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { silentContext, withoutCanvas } from '../../testing/withoutCanvas';
import { EDGES } from '../layout';
import { CAST } from './cast';
import { careerLook } from './look';

const OPTIONS = { blend: 0.5, reducedMotion: false, bestScore: 0, labelFor: (action) => `<${action}>` };

beforeAll(withoutCanvas);

afterAll(() => vi.unstubAllGlobals());

/** The words that a view draws, each with its x. */
function shownIn(world, view = careerLook.createView()) {
  const spies = [FONT, TINY_FONT].map((font) => vi.spyOn(font, 'draw'));
  view.draw(silentContext(), world, OPTIONS);
  const shown = new Map(spies.flatMap((spy) => spy.mock.calls.map(([, text, x]) => [text, x])));
  vi.restoreAllMocks();
  return shown;
}

const wordsIn = (...args: Parameters<typeof shownIn>) => [...shownIn(...args).keys()];

test('a waiting fare shows who it is, what it pays, how far off it is and how far it goes', () => {
  const world = emptyRoad();
  addFare(world, 'nervous', 'left');
  expect(wordsIn(world)).toEqual(expect.arrayContaining(['GRANNY', '$49', '130M', '← 640M']));
});

test('a first lesson says to pull over, and only then to brake', () => {
  const world = emptyRoad();
  const { from } = addFare(world);
  const lessonAt = (x) => {
    Object.assign(world.night.cab, { x, y: from.y + 200, furthestY: from.y + 200 });
    return wordsIn(world).join(' ');
  };
  expect(lessonAt(from.x - 100)).toContain('Steer <right> to the yellow bay');
  expect(lessonAt(from.x)).toContain('Brake with <brake> in the yellow bay');
});

test('a ride shows its passenger, what they want, the fare and the tip', () => {
  expect(wordsIn(hired('baker'))).toEqual(expect.arrayContaining(['BAKER', CAST.baker.wants, '$48', '+$0']));
});

test('a passenger speaks on getting in, beside the road', () => {
  const [world, view] = [emptyRoad(), careerLook.createView()];
  view.advance(world, stopAt(world, addFare(world).from));
  expect(shownIn(world, view).get('Home, please.')).toBeLessThan(EDGES.leftLots);
});

test.each(Object.entries(PASSENGERS))('%s has something to say of all that they notice', (kind, { tips }) => {
  const occasions = ['boarded', 'delivered', 'overshot', 'walkedOut', ...Object.keys(tips)];
  expect(Object.keys(CAST[kind].lines)).toEqual(expect.arrayContaining(occasions));
});

test('each night, and the garage, has music of its own', () => {
  const inGarage = careerAt(1);
  closeWith(inGarage, 15_000);
  const worlds = [...[1, 2, 3, 4, 5, 6, 7].map((number) => night(number)), inGarage];
  expect(new Set(worlds.map((world) => careerLook.soundtrack.ambienceOf(world).music)).size).toBe(8);
});

test('the last night can be drawn and heard, and is left as it would have been', () => {
  const [watched, unwatched] = [night(7), night(7)];
  const [view, pilot] = [careerLook.createView(), careerRules.createAutopilot()];
  for (let tick = 0; tick < 1500; tick++) {
    const input = pilot.decide(unwatched);
    unwatched.step(input);
    const events = watched.step(input);
    view.advance(watched, events);
    for (const event of events) expect(careerLook.soundtrack.cuesFor(event, watched)[0].effect).toBeDefined();
    if (tick % 60 === 0) view.draw(silentContext(), watched, OPTIONS);
  }
  expect(watched.snapshot()).toEqual(unwatched.snapshot());
});

test('a ghost is drawn only on the road that it is driving', () => {
  const world = careerAt(2);
  const ghostsOf = (other) => {
    const spy = vi.spyOn(ghosts, 'drawGhost');
    careerLook
      .createView()
      .draw(silentContext(), world, { ...OPTIONS, ghost: careerRules.whereaboutsOf!(other) });
    const places = spy.mock.calls.map(([, , x, y]) => [x, y]);
    vi.restoreAllMocks();
    return places;
  };
  expect([ghostsOf(world), ghostsOf(careerAt(1))]).toEqual([[[269, 280]], []]);
});

test('the garage offers its shelf and the next night', () => {
  const world = careerAt(1);
  closeWith(world, 60_000);
  const sent: object[] = [];
  const { widgets } = careerLook.createView().overlay!(world, OPTIONS)!.compose((input) => sent.push(input));
  for (const { element } of widgets.filter((widget) => widget.element?.tag === 'button')) {
    const button = { onclick: () => {} };
    element!.update!(button as any);
    button.onclick();
  }
  expect(sent).toEqual([...world.garage.offers.map(({ id }) => ({ buy: id })), { proceed: true }]);
  world.step({ ...COAST, ...sent.at(-1) });
  expect(careerLook.createView().overlay!(world)).toBeNull();
});
