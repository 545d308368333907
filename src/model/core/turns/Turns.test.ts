import { describe, expect, test } from 'vitest';
import { Recorder } from '../../replay/Recorder';
import { verifyReplay } from '../../replay/verifyReplay';
import { reaching } from '../reaching';
import { Run } from '../Run';
import { DEFAULT_OPTIONS } from '../RunOptions';
import { COUNTER_SETUP, counterRules, CounterWorld } from '../testing/counterRules';
import { TURN_TICKS } from '../tuning';
import { rulesWithTurns } from './rulesWithTurns';

/** Fails the test if it is handed the wrapper. */
const own = (answer) => (world) => {
  expect(world).toBeInstanceOf(CounterWorld);
  return answer(world);
};

/** A turn is over at each multiple of ten. */
const rules = rulesWithTurns(
  {
    ...counterRules,
    modes: [{ ...counterRules.modes[0], hasTwoSeats: true }],
    goals: [
      {
        id: 'one',
        title: '',
        description: '',
        ...reaching(
          1,
          own(({ score }) => score),
        ),
      },
    ],
    isHomeMade: ({ options }, world) => own(() => options.seats === 1)(world),
    digestOf: own(({ score, luck }) => [score, luck]),
    reachedIn: own(({ score }) => `${score} counted`),
  },
  {
    modes: ['up'],
    readyInput: { add: 1 },
    isReady: ({ add }) => add > 0,
    isTurnOver: ({ score }) => score > 0 && score % 10 === 0,
    compare: (a, b) => a.score - b.score,
    marginOf: (winner, loser) => `Ahead by ${winner.score - loser.score}.`,
    noteOf: ({ outcome }) => outcome,
    reachedIn: ([first, second]) => `${first.score} and ${second.score}`,
  },
);

const SETUP = { ...COUNTER_SETUP, options: { ...DEFAULT_OPTIONS, seats: 2 } };
const [IDLE, ADD, JUMP] = [{ add: 0 }, { add: 1 }, { add: 0, jump: true }];
const both = (input) => ({ ...input, second: input });
const start = (): any => Run.start(rules, SETUP).world;
const scoresOf = ({ worlds }) => worlds.map(({ score }) => score);

function ticksUntil(world, phase, input: object = IDLE) {
  let ticks = 0;
  for (; world.phase.name !== phase; ticks++) {
    if (ticks > 2000) throw new Error(`It never came to "${phase}".`);
    world.step(input);
  }
  return ticks;
}

/** Waits for the next turn, scores, and then jumps if it is to be the last. */
function playTurn(world, points, isLast = false) {
  ticksUntil(world, 'playing', both(ADD));
  for (let point = 0; point < points; point++) world.step(both(ADD));
  if (isLast) world.step(both(JUMP));
  return world;
}

describe('the card', () => {
  test('stays a second for one who is ready at once, and fifteen for one who never is', () => {
    expect([ticksUntil(start(), 'playing', ADD), ticksUntil(start(), 'playing')]).toEqual([60, 900]);
  });

  test('cannot be hurried by the other player, and no world moves under it', () => {
    const world = start();
    const before = world.snapshot().worlds;
    expect(ticksUntil(world, 'playing', { ...IDLE, second: ADD })).toBe(TURN_TICKS.longestCard);
    expect(world.snapshot().worlds).toEqual(before);

    ticksUntil(playTurn(world, 10), 'card');
    expect([world.seat, ticksUntil(world, 'playing', ADD)]).toEqual([1, TURN_TICKS.longestCard]);
  });

  test('is announced as it goes up and as it comes down', () => {
    const world = playTurn(start(), 10);
    const events = Array.from({ length: 85 }, () => world.step(both(ADD))).flat();
    expect(events.map(({ type }) => type)).toEqual(['turnCalled', 'turnBegan', 'counted']);
  });
});

test('only the seat whose turn it is has any effect', () => {
  const world = playTurn(start(), 0);
  world.step({ add: 2, second: { add: 3, jump: true } });
  playTurn(playTurn(world, 8), 0).step({ add: 3, jump: true, second: { add: 1 } });
  expect([scoresOf(world), world.summary.seats.map(({ note }) => note)]).toEqual([
    [10, 1],
    ['playing', 'playing'],
  ]);
});

test('the invincibility assist covers the second seat', () => {
  const world = playTurn(playTurn(start(), 10), 0);
  world.step({ ...both(JUMP), invincible: true });
  expect(world.current.outcome).toBe('playing');
});

test('when one is out, their ending is seen, and the other plays on with no more cards', () => {
  const world = playTurn(start(), 3, true);
  expect(ticksUntil(world, 'card')).toBe(TURN_TICKS.lastHandover);
  playTurn(world, 25, true);
  expect([world.outcome, world.score, world.summary]).toMatchObject([
    'lost',
    28,
    {
      reason: 'Ahead by 22.',
      seats: [
        { score: 3, isWinner: false },
        { score: 25, isWinner: true },
      ],
    },
  ]);
});

test('equal games are a draw', () => {
  const { isDraw, seats } = playTurn(playTurn(start(), 3, true), 3, true).summary;
  expect([isDraw, seats.map(({ isWinner }) => isWinner)]).toEqual([true, [false, false]]);
});

test.each([
  ['under the first card', () => start(), 'The run was ended before it was decided.'],
  ['ahead of one who is still in', () => playTurn(start(), 10), 'The run was ended before it was decided.'],
  [
    'out, but ahead',
    () => playTurn(playTurn(start(), 5, true), 4),
    'The run was ended before it was decided.',
  ],
  ['past one who is out', () => playTurn(playTurn(start(), 5, true), 6), 'Ahead by 1.'],
])('End Run %s', (_when, played, reason) => {
  const world = played();
  const scores = scoresOf(world);
  world.step({ ...both(ADD), endRun: true });
  expect([world.outcome, scoresOf(world), world.summary.reason]).toEqual(['lost', scores, reason]);
});

test('a total of fractions is exact', () => {
  const world = start();
  [world.current.score, world.waiting.score] = [512.35, 500.1];
  expect(world.score).toBe(1012.45);
});

test('the game’s own functions never see the wrapper, and two meet no goal', () => {
  const world = playTurn(playTurn(start(), 10), 4);
  const [goal] = rules.goals;
  expect([goal.isMet(world), goal.progress.countOf(world), rules.bestsOf(world)]).toEqual([false, 0, {}]);
  expect([rules.countsOf(world), rules.reachedIn(world), rules.isHomeMade(SETUP, world)]).toEqual([
    { Counted: 14 },
    '10 and 4',
    true,
  ]);
  expect(rules.digestOf(world)).toEqual([1, 10, world.waiting.luck, 4, world.current.luck]);
});

test('a run for one is the game’s own world, with its goals, bests and digest', () => {
  const [wrapped, plain] = [rules, counterRules].map((each) => Run.start(each, COUNTER_SETUP));
  for (const run of [wrapped, plain]) for (let tick = 0; tick < 20; tick++) run.step(ADD);
  const world: any = wrapped.world;
  expect(wrapped.result()).toEqual(plain.result());
  expect([rules.goals[0].isMet(world), rules.bestsOf(world), rules.digestOf(world)]).toEqual([
    true,
    { count: 20 },
    [20, world.luck],
  ]);
});

test('a rewind or a save at any tick across changes of turn goes on alike, and verifies', () => {
  const TICKS = 200;
  const play = (recorder) => {
    while (recorder.run.ticks < TICKS) recorder.step(both(ADD));
    return recorder;
  };
  let recorder = play(new Recorder(Run.start(rules, SETUP)));
  const result = recorder.run.result();
  expect(scoresOf(recorder.run.world as any)).toEqual([10, 10]);
  for (let tick = TICKS - 1; tick > 50; tick -= 7) {
    recorder.rewindTo(tick);
    recorder = play(Recorder.restore(rules, JSON.parse(JSON.stringify(recorder.save()))));
    expect(recorder.run.result()).toEqual(result);
  }
  const replay = recorder.toReplay('');
  expect(verifyReplay(rules, replay)).toEqual({ result, differences: [] });
  expect(replay.milestones).toEqual([94, 188].map((tick) => ({ tick, kind: 'turn' })));
});

test('a snapshot of anything else is refused', () => {
  const sound = start().snapshot();
  for (const snapshot of [
    null,
    sound.worlds[0],
    { ...sound, seat: 2 },
    { ...sound, phase: { name: 'card' } },
  ])
    expect(() => rules.restoreWorld(snapshot, SETUP)).toThrow('not one of two players taking turns');
});
