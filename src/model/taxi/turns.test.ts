import { expect, test } from 'vitest';
import { RandomPilot } from '../core/RandomPilot';
import { Run } from '../core/Run';
import { DEFAULT_OPTIONS } from '../core/RunOptions';
import { seatPilots } from '../core/seatPilots';
import { joinInputs } from '../core/seats';
import { ROUTES, taxiRules } from './shipped';
import { IDLE, UP } from './testing/play';

function start(seats, mode = 'shift', level = null): any {
  const options = { ...DEFAULT_OPTIONS, seats };
  return Run.start(taxiRules, { mode, seed: 3, level, options, ranked: true }).world;
}

test.each([
  ['shift', ROUTES[1].level],
  ['overtime', null],
])('in %s each drives just the game that they would alone, whatever the other presses', (mode, level) => {
  const world = start(2, mode, level);
  const alone = [start(1, mode, level), start(1, mode, level)];
  const pilots = [1, 2].map((seed) => new RandomPilot(taxiRules, seed));
  for (const each of [...world.worlds, ...alone]) each.clock.remaining.framesLeft = 1200;
  while (world.outcome === 'playing') {
    const inputs = pilots.map((pilot) => pilot.decide());
    if (world.phase.name === 'playing') alone[world.seat].step(inputs[world.seat]);
    world.step(joinInputs(inputs));
  }
  expect(world.snapshot().worlds).toEqual(alone.map((each) => each.snapshot()));
  expect(alone[0].snapshot()).not.toEqual(alone[1].snapshot());
});

test('two autopilots meet the same road, so each earns what one does alone, and they draw', () => {
  const [world, alone] = [2, 1].map((seats) => {
    const [played, pilot] = [start(seats), seatPilots(seats, (seat) => taxiRules.createAutopilot(seat))];
    // With most of the target in hand, the shifts are short.
    for (const { meter } of played.worlds ?? [played]) meter.cents = 40_000;
    while (played.outcome === 'playing') played.step(pilot.decide(played));
    return played;
  });
  const { fares } = alone.street.stats;
  expect([world.outcome, world.summary.reason, taxiRules.reachedIn(world)]).toEqual([
    'won',
    'There was nothing between you.',
    `${2 * fares} fares`,
  ]);
  expect(world.summary.seats.map(({ score }) => score)).toEqual([alone.score, alone.score]);
  expect(world.summary.figures[0]).toEqual({ label: 'Fares', value: `${fares} / ${fares}` });
});

/** Each shift ends on its first frame, with this pay and this many frames left: by the target, or by a death. */
function resultOf(mode, ...shifts) {
  const world = start(2, mode);
  for (const [cents, framesLeft] of shifts) {
    while (world.phase.name !== 'playing') world.step(joinInputs([UP, UP]));
    world.current.meter.cents = cents;
    world.current.clock.remaining.framesLeft = framesLeft + 1;
    world.current.street.driver.health = 0;
    world.step(IDLE);
  }
  return world;
}

test.each([
  ['a win beats a loss', 'shift', [49_999, 9000], [50_000, 12], 1, 'The only one to earn the 500.'],
  ['of two wins, the faster', 'shift', [50_000, 4800], [56_000, 4500], 0, 'Faster by 2.50 seconds.'],
  ['of two wins as fast, the higher pay', 'shift', [50_000, 4800], [50_550, 4800], 1, 'Better paid by 5.50.'],
  ['of two losses, the higher pay', 'shift', [30_000, 9000], [30_010, 12], 1, 'Better paid by 0.10.'],
  ['in Overtime, the higher pay', 'overtime', [90_000, 12], [60_000, 900], 0, 'Better paid by 300.00.'],
])('%s', (_rule, mode, first, second, winner, margin) => {
  const { seats, reason } = resultOf(mode, first, second).summary;
  expect([seats.findIndex(({ isWinner }) => isWinner), reason]).toEqual([winner, margin]);
});

test('each seat’s note says how its shift went', () => {
  const notesOf = ({ summary }) => summary.seats.map(({ note }) => note);
  expect(notesOf(resultOf('shift', [50_000, 4830], [0, 12]))).toEqual(['40.25 s to spare', '0 fares']);
  expect(notesOf(resultOf('shift', [0, 12]))).toEqual(['0 fares', 'Did not drive']);
});
