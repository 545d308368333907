import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { FrameTimer } from '../../model/taxi/FrameTimer';
import {
  AT_KERB,
  drive,
  pickUp,
  play,
  playUntil,
  quietRoad,
  UP,
  wreckTaxi,
} from '../../model/taxi/testing/play';
import { ROUTES, taxiRules } from '../../model/taxi/testing/routes';
import * as ghosts from '../core/drawGhost';
import { FONT, TINY_FONT } from '../core/PixelFont';
import { silentContext, withoutCanvas } from '../testing/withoutCanvas';
import { EDGES } from './layout';
import { taxiLook } from './look';
import { itemSheet } from './sheets';

const OPTIONS = { blend: 0.5, reducedMotion: false, bestScore: 0, labelFor: (action) => `<${action}>` };

beforeAll(withoutCanvas);

afterAll(() => vi.unstubAllGlobals());

/** The words and item sprites that a brand new view draws, each with its x. */
function shownIn(world, options: object = OPTIONS) {
  const spies = [FONT, TINY_FONT, itemSheet].map((painter) => vi.spyOn(painter, 'draw'));
  taxiLook.createView().draw(silentContext(), world, options);
  const shown = new Map(spies.flatMap((spy) => spy.mock.calls.map(([, name, x]) => [name, x])));
  vi.restoreAllMocks();
  return shown;
}

/** Advice is wrapped over several lines. */
const proseIn = (world) => [...shownIn(world).keys()].join(' ');

const wordsIn = (world) => [...shownIn(world).keys()];

test('the display shows pay, target, time, three healths, the powers and the trip', () => {
  const world = quietRoad(`${AT_KERB} COIN,332,600 INVINCIBLE_POWER,332,600`);
  pickUp(world);
  const { taxi, driver, passengers } = world.street;
  [taxi.health, driver.health, passengers[0].health] = [50, 60, 80];
  expect(wordsIn(world)).toEqual(expect.arrayContaining(['50', '60', '80', '3.8', '8.0', 'THIS TRIP']));
  drive(world, 800);
  expect(wordsIn(world)).toEqual(
    expect.arrayContaining(['85.00', 'TARGET 500.00', '2:04', 'LAST TRIP', '90.00', '↑ 2', '5.00']),
  );
});

test('a sign shows a passenger from 1,500 px away, on their side and with the distance', () => {
  const world = quietRoad('TAXI,500,600 PASSENGER,700,-910,2,700,700,0');
  expect(wordsIn(world)).not.toContain('90.00');
  play(world, 2, UP);
  expect(wordsIn(world)).toContain('150M');
  expect(shownIn(world).get('90.00')).toBeGreaterThan(256);
});

test('a sign shows a flag that is off screen', () => {
  const world = quietRoad(AT_KERB);
  pickUp(world);
  expect(wordsIn(world)).toEqual(expect.arrayContaining(['FLAG', '70M']));
});

test('a marker warns of a car from behind, in its lane', () => {
  const world = quietRoad('TAXI,500,600');
  world.traffic.arrivals.push({ kind: 'car', x: 620, edge: 'bottom', notice: new FrameTimer(100) });
  expect(shownIn(world).get('warning')).toBe(310);
});

test('the first fare is coached with the keys as they are bound', () => {
  expect(proseIn(quietRoad('TAXI,500,600 PASSENGER,280,100,2,280,700,0'))).toContain(
    'HOLD <left> TO PULL OVER',
  );
});

test('the opening words and the advice lie beside the road', () => {
  const spy = vi.spyOn(FONT, 'draw');
  taxiLook
    .createView()
    .draw(silentContext(), quietRoad('TAXI,500,600 PASSENGER,280,100,2,280,700,0'), OPTIONS);
  const notes = spy.mock.calls.filter(([, text]) => /EARN|PULL/.test(text));
  vi.restoreAllMocks();
  expect(notes.map(([, text, x]) => x + FONT.widthOf(text) / 2 < EDGES.leftLots)).toEqual([true, true]);
});

test('a ghost is drawn where it is on the road', () => {
  const spy = vi.spyOn(ghosts, 'drawGhost');
  const ghost = taxiRules.whereaboutsOf!(quietRoad('TAXI,360,400'));
  taxiLook.createView().draw(silentContext(), quietRoad('TAXI,500,600'), { ...OPTIONS, ghost });
  expect(spy.mock.calls.map(([, , x, y]) => [x, y])).toEqual([[180, 200]]);
  vi.restoreAllMocks();
});

test('an event has no opening words and no lessons', () => {
  const world = quietRoad('TAXI,500,600 PASSENGER,280,100,2,280,700,0');
  expect([...shownIn(world, { ...OPTIONS, isInEvent: true }).keys()].join()).not.toMatch(/EARN|PULL/);
});

test('a driver who walks past the new taxi is warned', () => {
  const world = quietRoad('TAXI,550,600');
  wreckTaxi(world);
  expect(proseIn(world)).toContain('WALK TO THE TAXI');
  playUntil(world, () => world.street.driver.y < world.street.taxi.y - 50, UP);
  expect(proseIn(world)).toContain('TURN BACK, OR LOSE THE TAXI!');
});

test('a whole tour can be drawn and heard, and is left as it would have been', () => {
  const setup = { seed: 4, mode: 'shift', level: ROUTES[5].level };
  const [watched, unwatched] = [taxiRules.createWorld(setup), taxiRules.createWorld(setup)];
  const [view, pilot] = [taxiLook.createView(), taxiRules.createAutopilot()];
  for (let tick = 0; watched.outcome === 'playing'; tick++) {
    const input = pilot.decide(unwatched);
    unwatched.step(input);
    const events = watched.step(input);
    view.advance(watched, events);
    for (const event of events) expect(taxiLook.soundtrack.cuesFor(event)[0].effect).toBeDefined();
    if (tick % 90 === 0) view.draw(silentContext(), watched, OPTIONS);
  }
  expect(watched.snapshot()).toEqual(unwatched.snapshot());
  expect(taxiLook.soundtrack.ambienceOf(watched)).toEqual({ music: null, loops: [] });
});

test('a win shows its medal for one, and none for two, who earn none', () => {
  const world = quietRoad(AT_KERB);
  world.meter.cents = 50_000;
  play(world, 2);
  const medalsWith = (options) => [...shownIn(world, options).keys()].filter((name) => /gold/.test(name));
  expect(medalsWith(OPTIONS)).toEqual(['gold MEDAL', 'gold']);
  expect(medalsWith({ ...OPTIONS, seatNames: ['Ann', 'Bo'] })).toEqual([]);
});
