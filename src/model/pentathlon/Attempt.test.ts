import { expect, test } from 'vitest';
import { packInputs } from '../records/packedInputs';
import { scorecardFromBytes, scorecardToBytes } from '../records/Scorecard';
import { Attempt } from './Attempt';
import { heatsOfDay } from './draw';
import { scorecardOf, verifyScorecard } from './scorecards';
import { DASH, sprinter, TALLY } from './testing/sprints';

const games = [sprinter('a'), sprinter('b'), sprinter('none', [])];

function play(event, add: number, ticks = Infinity) {
  const attempt = new Attempt({ rules: games[0], event, seed: 1 });
  while (!attempt.isOver && attempt.ticks < ticks) attempt.step({ add } as any);
  return attempt;
}

test('each medal is worth the same in a tally and a race, and points stop at the cap', () => {
  expect([0, 1, 2, 3].map((add) => play(TALLY, add).points)).toEqual([0, 700, 1000, 1200]);
  expect([0, 1, 2, 3].map((add) => play(DASH, add).points)).toEqual([0, 700, 950, 1033]);
  expect(play({ ...DASH, target: 600 }, 1).points).toBe(400);
});

test('a race that is not finished earns less than any that is', () => {
  const [last, late] = [play({ ...DASH, target: 1200 }, 1), play({ ...DASH, target: 1201 }, 1)];
  expect([last.ending, last.points, late.ending, late.points]).toEqual(['reached', 200, 'time', 199]);
});

test('failing on the tick that reaches the target is failing, and an ended attempt is still', () => {
  const attempt = play({ ...DASH, hasFailed: ({ score }) => score >= 300 }, 1);
  attempt.step({ add: 3 } as any);
  expect([attempt.ending, attempt.points, attempt.count]).toEqual(['failed', 199, 300]);
});

test('the lead over a ghost is in counts in a tally, and in ticks in a race', () => {
  const ghostOf = (attempt: Attempt) => Attempt.ghostOf('Ada', attempt.heat, attempt.store());
  expect(play(TALLY, 3, 100).leadOver(ghostOf(play(TALLY, 1)))).toBe(200);
  expect(play(DASH, 2, 50).leadOver(ghostOf(play(DASH, 1)))).toBe(50);
  expect(play(DASH, 1, 100).leadOver(ghostOf(play(DASH, 2)))).toBe(-50);
  // Standing still, it falls behind from the moment that the ghost moves.
  expect(play(DASH, 0, 61).leadOver(ghostOf(play(DASH, 1)))).toBe(-60);
  expect(play(DASH, 1, 10).leadOver(ghostOf(play(DASH, 0)))).toBe(Infinity);
});

const DATE = '2030-01-31';
const honest = () =>
  scorecardOf(
    { date: DATE, name: 'Zoë', assisted: false },
    heatsOfDay(DATE, games).map((heat) => Attempt.playedBy('auto', heat).store()),
  );
const withFirst = (change) => {
  const card = honest();
  return { ...card, attempts: card.attempts.with(0, { ...card.attempts[0]!, ...change }) };
};

test('a scorecard goes through its file and verifies, without the game that has no events', () => {
  const { attempts, score, differences } = verifyScorecard(
    scorecardFromBytes(scorecardToBytes(honest()), 'day'),
    games,
  );
  expect([attempts.map(({ heat }) => heat.rules.id), score, differences]).toEqual([['a', 'b'], 1400, []]);
});

test.each([
  [{ ...honest(), score: 1401 }, 'its score is given as 1401, but its inputs lead to 1400'],
  [withFirst({ points: 701 }), 'is given 701 points, but its inputs lead to 700'],
  [withFirst({ seed: 5 }), `its events are not those of ${DATE}`],
  [{ ...honest(), date: '2030-02-01' }, 'its events are not those of 2030-02-01'],
  [{ ...honest(), attempts: [honest().attempts[0], honest().attempts[0]] }, 'its events are not those of'],
  [withFirst({ inputs: packInputs(['{"add":1}']) }), 'is not finished'],
])('a false claim is found: %#', (card: any, cause) => {
  expect(verifyScorecard(card, games).differences.join()).toContain(cause);
});

test.each([
  [{ inputs: packInputs(['{"add":9}']) }, 'its input at tick 0 has "add" out of range'],
  [{ inputs: packInputs(['{"add":1,"invincible":true}']) }, 'invincibility'],
  [{ inputs: packInputs(Array(1201).fill('{"add":0}')) }, 'too long'],
  [{ event: 'marathon' }, 'has no event "marathon" in A'],
])('what no player could have done is refused: %#', (change, cause) => {
  expect(() => verifyScorecard(withFirst(change), games)).toThrow(cause);
});
