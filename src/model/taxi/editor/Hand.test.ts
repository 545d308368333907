import { entryHandle } from './handles';
import { describe, expect, test, vi } from 'vitest';
import { taxiRules } from '../testing/routes';
import { forecastOf } from './forecast';
import { Hand, type Tool } from './Hand';
import { propertiesOf } from './properties';
import { RouteDocument } from './RouteDocument';
import { Survey } from './Survey';
import { layoutOf } from './RouteDraft';
import { SettingsForm } from './SettingsForm';
import { draftOf } from './testing/drafts';

const FARE = 'PASSENGER,280,0,2,280,300,1';
const COARSE = { x: 40, y: 1500, isCoarse: true };

const handOn = async (rows = '', weather?: string) =>
  new Hand(new RouteDocument(await draftOf(rows, weather)));
const placementsOf = ({ document }: Hand) => layoutOf(document.draft).placements;

/** A press at the first point, and a drag through the others. */
function stroke(hand: Hand, tool: Tool, points: [number, number][], reach?) {
  hand.tool = tool;
  points.forEach(([x, y], index) => {
    hand.moveTo({ x, y }, reach);
    if (index === 0) hand.down();
  });
  hand.up();
}

describe('placing', () => {
  test('a fare goes to the nearer kerb and a whole metre, and a slip of the mouse leaves its flag alone', async () => {
    const hand = await handOn();
    stroke(hand, 'passenger', [
      [560, -103],
      [563, -110],
    ]);
    expect(placementsOf(hand)).toEqual([
      { kind: 'passenger', x: 700, y: -100, priority: 2, endX: 700, yDistance: 300, hasUmbrella: true },
    ]);
  });

  test('a drag draws out the flag, one Undo takes it all back, and the next fare is like the last', async () => {
    const hand = await handOn();
    stroke(hand, 'passenger', [
      [300, 0],
      [400, -200],
      [690, -552],
    ]);
    expect(placementsOf(hand)).toMatchObject([{ x: 280, endX: 700, yDistance: 550 }]);
    stroke(hand, 'passenger', [[700, -4000]]);
    expect(placementsOf(hand)[1]).toMatchObject({ x: 700, endX: 700, yDistance: 550 });
    hand.document.undo();
    hand.document.undo();
    expect([placementsOf(hand), hand.document.hasUnsavedWork, hand.chosen]).toEqual([[], false, null]);
  });

  test('coins and shields stay where the taxi can get them, and rows stay in the order of the road', async () => {
    const hand = await handOn();
    stroke(hand, 'coin', [[20, -900]]);
    stroke(hand, 'invincibility', [[1000, -200]]);
    expect(placementsOf(hand)).toEqual([
      { kind: 'invincibility', x: 640, y: -200 },
      { kind: 'coin', x: 340, y: -900 },
    ]);
  });

  test('rain starts when the taxi gets there, and lasts ten seconds unless it is drawn out', async () => {
    const hand = await handOn();
    stroke(hand, 'rain', [[400, -400]]);
    stroke(hand, 'rain', [
      [400, -9400],
      [400, -12_400],
    ]);
    expect(hand.document.draft.showers).toEqual([
      { start: 200, end: 1400 },
      { start: 2000, end: 2600 },
    ]);
  });
});

describe('dragging', () => {
  test('a fare takes its flag along, also across the road, and stops at the start', async () => {
    const hand = await handOn(FARE);
    stroke(hand, 'coin', [
      [285, 5],
      [650, -995],
    ]);
    expect(placementsOf(hand)).toMatchObject([{ x: 700, y: -1000, endX: 700, yDistance: 300 }]);
    stroke(hand, 'move', [
      [700, -1020],
      [700, 5000],
    ]);
    expect(placementsOf(hand)).toMatchObject([{ y: 600 }]);
  });

  test('a flag never goes behind its fare', async () => {
    const hand = await handOn(FARE);
    stroke(hand, 'move', [
      [280, -300],
      [280, 400],
    ]);
    expect(placementsOf(hand)).toMatchObject([{ y: 0, yDistance: 0 }]);
  });

  test('a click changes nothing, even of a thing that is off the grid, and Esc puts a drag back', async () => {
    const hand = await handOn('PASSENGER,271,3,2,266,301,1');
    stroke(hand, 'move', [
      [275, 0],
      [277, 2],
    ]);
    stroke(
      hand,
      'move',
      [
        [275, 500],
        [277, 750],
      ],
      COARSE,
    );
    expect([hand.document.canUndo, hand.chosen]).toEqual([false, entryHandle(0)]);
    hand.moveTo({ x: 271, y: 3 });
    hand.down();
    hand.moveTo({ x: 700, y: -500 });
    hand.cancel();
    expect(hand.document.hasUnsavedWork).toBe(false);
  });

  test('a shower moves whole or by an edge, and two that meet are saved as one', async () => {
    const hand = await handOn('', 'RAINING,100,300\nRAINING,1000,1200');
    stroke(hand, 'rain', [
      [400, -400],
      [400, 9000],
    ]);
    expect(hand.document.draft.showers[0]).toEqual({ start: 0, end: 200 });
    stroke(hand, 'move', [
      [400, -4400],
      [400, -20_000],
    ]);
    expect(hand.document.draft.showers[1]).toEqual({ start: 1140, end: 1200 });
    stroke(hand, 'move', [
      [400, -400],
      [400, -5200],
    ]);
    expect(layoutOf(hand.document.draft).showers).toEqual([[0, 1200]]);
  });

  test('the taxi moves only across the road, with its driver', async () => {
    const hand = await handOn();
    stroke(hand, 'move', [
      [500, 600],
      [0, 0],
    ]);
    expect(hand.document.draft).toMatchObject({ taxi: { x: 340, y: 600 }, driver: { x: 340, y: 600 } });
  });

  test('the road does not grow while something is held at its end', async () => {
    const hand = await handOn(`# time: 10\n${FARE}`);
    stroke(hand, 'move', [
      [280, 0],
      [280, -99_000],
      [280, -99_000],
      [280, -99_000],
    ]);
    expect(placementsOf(hand)).toMatchObject([{ y: -5400 }]);
  });
});

test('erasing a flag removes its fare, what stands in the rain goes before the rain, and the taxi stays', async () => {
  const hand = await handOn(`${FARE}\nCOIN,480,-2000`, 'RAINING,0,5000');
  const left = () => [placementsOf(hand).length, hand.document.draft.showers.length];
  const counts = [
    [280, -300],
    [480, -2000],
    [480, -2000],
    [500, 600],
  ].map((point: any) => (stroke(hand, 'erase', [point]), left()));
  expect(counts).toEqual([
    [1, 1],
    [0, 1],
    [0, 0],
    [0, 0],
  ]);
});

test('Next visits everything in the order of the road, even things on one spot and rain with no end', async () => {
  const hand = await handOn(`COIN,480,-900\nCOIN,480,-900\n${FARE}`, 'RAINING,2000,999999');
  const visited: string[] = [];
  while (hand.visitNext(1)) visited.push(Object.values(hand.chosen!).join(' '));
  expect(visited).toEqual([
    'entry 2 whole',
    'entry 2 end',
    'entry 0 whole',
    'entry 1 whole',
    'shower 0 start',
    'shower 0 end',
  ]);
  hand.visitNext(-1);
  expect(hand.chosen).toEqual({ kind: 'shower', index: 0, part: 'start' });
});

test('typed numbers are in metres and seconds, and are brought within their ranges', async () => {
  const draft = await draftOf(`${FARE}\nCOIN,480,0`, 'RAINING,120,480');
  const [distance, ride] = propertiesOf(draft, entryHandle(0, 'end'));
  const [, across] = propertiesOf(draft, entryHandle(1));
  const [starts, lasts] = propertiesOf(draft, { kind: 'shower', index: 0, part: 'end' });
  expect([distance, ride, across, starts, lasts].map((property) => property!.value)).toEqual([
    60, 30, 14, 1, 3,
  ]);
  expect(
    [distance!.withValue(-5), distance!.withValue(999_999_999), ride!.withValue(45)].map(
      ({ entries }) => entries[0]!.placement,
    ),
  ).toMatchObject([{ y: 600 }, { y: -2_159_400 }, { yDistance: 450 }]);
  expect(across!.withValue(99).entries[1]!.placement.x).toBe(640);
  expect([starts!.withValue(10), lasts!.withValue(0)].flatMap(({ showers }) => showers)).toEqual([
    { start: 1200, end: 1560 },
    { start: 120, end: 240 },
  ]);
});

test('settings are typed a key at a time, only those that change are written, and one Undo takes them back', async () => {
  const document = new RouteDocument(await draftOf('# medals: 30, 20\n# author: Kit'));
  const form = new SettingsForm(document);
  for (const gold of [4, 45]) form.set('gold', gold);
  form.set('time', 1);
  form.write('name', 'Wet ');
  form.write('author', '');
  form.nextScenery();
  expect(form.values).toMatchObject({ name: 'Wet ', target: 500 });
  expect(document.draft.settings).toEqual({
    name: 'Wet',
    time: 10,
    scenery: 'downtown',
    medals: { gold: 45, silver: 20 },
  });
  document.undo();
  expect(document.hasUnsavedWork).toBe(false);
});

test('a drive from a point starts there, with what lies ahead, and meets the rain where the editor shows it', async () => {
  const draft = await draftOf(`${FARE}\nCOIN,500,-9000`, 'RAINING,0,100\nRAINING,2000,2400');
  const level = new RouteDocument(draft).toLevelFrom(-6000, 'Trial');
  const world = taxiRules.createWorld({ seed: 1, mode: 'shift', level });
  expect([world.street.taxi.y, world.street.passengers, world.route.placement(0)?.kind]).toEqual([
    -6000,
    [],
    'coin',
  ]);
  while (!world.street.weather.isRaining) world.step({ x: 0, y: -1, invincible: true });
  expect(Math.abs(world.street.taxi.y - forecastOf(draft).timetable.yAt(2000))).toBeLessThan(120);
});

test('pointing and dragging on a very long route never list all that is on it', async () => {
  const draft = await draftOf('COIN,400,0');
  const entries = Array.from({ length: 20_000 }, (_, row) => ({
    placement: { kind: 'coin', x: 400, y: -100 * row } as const,
  }));
  const listing = vi.spyOn(Survey.prototype, 'spots', 'get');
  const hand = new Hand(new RouteDocument({ ...draft, entries }));
  hand.moveTo({ x: 400, y: -500_000 });
  hand.down();
  hand.moveTo({ x: 400, y: -500_050 });
  expect(hand.document.survey.spotOf(hand.target!)).toMatchObject({ handle: { index: 5000 }, y: -500_050 });
  expect(listing).not.toHaveBeenCalled();
});
