import { Survey } from './Survey';
import { describe, expect, test } from 'vitest';
import { Random } from '../../core/Random';
import { ROUTES, taxiRules } from '../testing/routes';
import { forecastOf } from './forecast';
import { RouteDocument } from './RouteDocument';
import type { RouteDraft } from './RouteDraft';
import { draftOfBuiltIn, TEMPLATE } from './starters';
import { draftOf } from './testing/drafts';

const outlooksIn = (survey: Survey) =>
  survey.draft.entries.flatMap(({ placement }) =>
    placement.kind === 'passenger' ? survey.outlookOf(placement) : [],
  );
const outlooksOf = async (rows: string, weather?: string) =>
  outlooksIn(new Survey(await draftOf(rows, weather))).map(
    ({ fate, cents, lift }) => `${fate} ${cents / 100}${lift === null ? '' : ` ${lift}`}`,
  );

function drive(draft: RouteDraft) {
  const level = new RouteDocument(draft).toLevel('');
  const world = taxiRules.createWorld({ seed: 1, mode: 'shift', level });
  const pilot = taxiRules.createAutopilot();
  while (world.outcome === 'playing') world.step(pilot.decide(world));
  return world;
}

describe('a fare', () => {
  test('pays by its ride and its priority', async () => {
    const rows = 'PASSENGER,280,0,1,280,700,1\nPASSENGER,700,-2000,3,700,150,1';
    expect(await outlooksOf(rows)).toEqual(['taken 120', 'taken 25']);
  });

  test('is lifted by a coin in the four seconds before its ride, or during it, and by no other', async () => {
    const withCoinAt = (y: number) => outlooksOf(`PASSENGER,280,-5000,3,280,150,1\nCOIN,360,${y}`);
    const outlooks = await Promise.all([-2000, -3000, -5100, -5400].map(withCoinAt));
    expect(outlooks.flat()).toEqual(['taken 25', 'taken 35 coin', 'taken 35 coin', 'taken 25']);
  });

  test('with no umbrella is priority 1 if it rains at the drop-off', async () => {
    const rows =
      'PASSENGER,280,0,3,280,100,1\nPASSENGER,280,-1000,3,280,100,0\nPASSENGER,280,-9000,3,280,100,0';
    expect(await outlooksOf(rows, 'RAINING,0,1000')).toEqual(['taken 20', 'taken 60 rain', 'taken 20']);
  });

  test('that overlaps others is counted only if it pays more than they do together', async () => {
    const around = (ride: number) =>
      outlooksOf(
        `PASSENGER,280,0,3,280,${ride},1\nPASSENGER,700,-100,1,700,50,1\nPASSENGER,700,-500,1,700,50,1`,
      );
    expect(await around(900)).toEqual(['overlapped 100', 'taken 55', 'taken 55']);
    expect(await around(1100)).toEqual(['taken 120', 'overlapped 55', 'overlapped 55']);
  });

  test('is not counted after the time has run out, behind the taxi, or far from the road', async () => {
    const rows =
      '# time: 10\nPASSENGER,280,-5200,3,280,100,1\nPASSENGER,280,900,3,280,100,1\nPASSENGER,20,0,3,280,100,1';
    expect(await outlooksOf(rows)).toEqual(['late 20', 'unreachable 20', 'unreachable 20']);
    expect(forecastOf(await draftOf(rows)).cents).toBe(0);
  });
});

test('every place has one time, and that time leads back to it', async () => {
  const random = new Random(5);
  const rows = Array.from(
    { length: 40 },
    () => `PASSENGER,280,${random.pick([600, 0, -50, -900, -4000])},2,700,${random.pick([0, 10, 400])},1`,
  );
  const { timetable } = forecastOf(await draftOf(rows.join('\n')));
  for (let y = 900; y > -6000; y -= 37) {
    expect(timetable.frameAt(y - 1)).toBeGreaterThan(timetable.frameAt(y));
    expect(timetable.yAt(timetable.frameAt(y))).toBeCloseTo(y);
  }
});

test.each([
  ['the template', TEMPLATE] as const,
  ...ROUTES.map((route) => [route.name, draftOfBuiltIn(route)] as const),
])(
  '%s passes the check, and on its best fares and an empty road the autopilot wins within a tenth of the time forecast',
  (_name, draft) => {
    const { finding, forecast } = new Survey(draft);
    const isPassedOver = ({ placement }) =>
      placement.kind === 'passenger' && !forecast.outlooks.has(placement);
    const entries = draft.entries.filter((entry) => !isPassedOver(entry));
    const empty = { ...draft, entries, settings: { ...draft.settings, traffic: 0 } };
    const world = drive(empty);
    expect([finding, world.outcome]).toEqual([null, 'won']);
    expect(Math.abs(world.clock.frame / forecastOf(empty).win!.frame - 1)).toBeLessThan(0.1);
  },
);

test.each([
  ['COIN,400,0', 'there are no fares'],
  ['PASSENGER,280,0,2,280,300,1', 'fall 450.00 short of the target. Add fares'],
  ['# time: 10\nPASSENGER,280,-9000,2,280,300,1', 'Bring the late fares nearer'],
  ['PASSENGER,400,0,2,280,300,1', 'stands in the road'],
  ['# target: 50\n# medals: 200\nPASSENGER,280,0,2,280,300,1', 'nobody can win gold'],
])('the check of %j says %j', async (rows, cause) => {
  expect(new Survey(await draftOf(rows)).finding?.cause).toContain(cause);
});
