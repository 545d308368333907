import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { counterRules } from '../core/testing/counterRules';
import { pack } from '../records/compression';
import { ReplayPlayer } from './ReplayPlayer';
import { doubledRules, play, recorded } from './testing/record';
import { verifyReplay } from './verifyReplay';

const replay = recorded(4000).toReplay('Ada');

function playThrough(player: ReplayPlayer) {
  const scores: number[] = [];
  while (player.tick < player.endTick) {
    player.step();
    scores[player.tick] = player.run.world.score;
  }
  return scores;
}

test('a replay plays through to its result by its inputs alone, and stops there', () => {
  const player = new ReplayPlayer(counterRules, replay);
  const { run } = player;
  playThrough(player);
  expect(player.step()).toEqual([]);
  expect([player.run === run, player.isFaithful, run.result()]).toEqual([true, true, replay.result]);
});

test('any series of seeks gives the world of that tick', () => {
  const player = new ReplayPlayer(counterRules, replay);
  const property = fc.property(fc.integer({ min: -100, max: 4100 }), (tick) => {
    player.seek(tick);
    expect(player.run.hash()).toBe(recorded(Math.min(4000, Math.max(0, tick))).run.hash());
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('taking over goes on from that moment as an assisted run, whose replay verifies', () => {
  const player = new ReplayPlayer(counterRules, replay);
  player.seek(2500);
  const recorder = play(player.takeOver(), 100);
  expect([recorder.standing.assisted, recorder.run.hash()]).toEqual([true, recorded(2600).run.hash()]);
  expect(verifyReplay(counterRules, recorder.toReplay('')).differences).toEqual([]);
  expect(playThrough(player).at(-1)).toBe(replay.result.score);
});

describe('in a game that changed its rules in place', () => {
  test('it strays, jumps back at each snapshot, ends on its true score, and says so', () => {
    const player = new ReplayPlayer(doubledRules, replay);
    const scores = playThrough(player);
    expect(scores[1799]).toBe(2 * recorded(1799).run.world.score);
    expect([scores[1800], scores[4000]]).toEqual([recorded(1800).run.world.score, replay.result.score]);
    expect(player.isFaithful).toBe(false);
    expect(player.run.world).toHaveProperty('doubled', true);
  });

  test('a world that dies early waits for the next snapshot', () => {
    const deadly = { ...doubledRules, idleInput: { add: 0, jump: true } };
    expect(playThrough(new ReplayPlayer(deadly, replay)).at(-1)).toBe(replay.result.score);
  });

  test('verify says that it cannot check', () => {
    expect(() => verifyReplay(doubledRules, replay)).toThrow(
      'Cannot check it: it was played under version 1',
    );
  });

  test('a replay from newer rules is refused', () => {
    const newer = recorded(10, doubledRules).toReplay('');
    expect(() => new ReplayPlayer(counterRules, newer)).toThrow('newer version');
  });
});

describe('verify catches', () => {
  const [first, second, ...rest] = replay.chapters;

  test('a doctored snapshot, which a viewer would be shown', () => {
    const chapters = [first!, { ...second!, snapshot: first!.snapshot }, ...rest];
    expect(verifyReplay(counterRules, { ...replay, chapters }).differences).toEqual([
      expect.stringContaining('tick 1800'),
    ]);
  });

  test('a chapter that the inputs do not lead to, whatever layout wrote it', () => {
    const chapters = [first!, { ...second!, digest: first!.digest }, ...rest];
    expect(verifyReplay(counterRules, { ...replay, layout: 'other', chapters }).differences).toEqual([
      expect.stringContaining('tick 1800'),
    ]);
  });

  test('invincibility in a run that claims to be unassisted', () => {
    const recorder = recorded(5);
    recorder.step({ add: 1, invincible: true } as any);
    const { differences } = verifyReplay(counterRules, { ...recorder.toReplay(''), assisted: false });
    expect(differences).toEqual([expect.stringContaining('invincibility')]);
  });

  test.each([
    ['5 {"add":1}', 'no input for tick 5'],
    ['99999999999 {"add":1}', 'too long'],
  ])('inputs that read %s', (inputs, cause) => {
    const chapters = [{ ...first!, inputs: pack(inputs) }, second!, ...rest];
    expect(() => verifyReplay(counterRules, { ...replay, chapters })).toThrow(cause);
  });
});
