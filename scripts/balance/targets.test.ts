import { expect, test } from 'vitest';
import { judge } from './targets';

const sheet: any = { steps: ['1', '2', '3', '4', '5', '6'], tags: { label: 'perk', mostShare: 0.7 } };

/** A run for each letter: W is a win, and a digit the step where it was lost. */
function row(difficulty, player, runs: string, score = 0, more = {}) {
  const trials = Array.from(runs, (run, index) => ({
    outcome: run === 'W' ? 'won' : 'lost',
    step: run === 'W' ? 5 : Number(run) - 1,
    score,
    firstBusyTick: 60,
    tags: [index % 2 ? 'odd' : 'even'],
    ...more,
  }));
  return { difficulty, player, trials };
}

const BALANCED = [
  row('normal', 'lazy', '1123', 100),
  row('easy', 'novice', 'WW456'),
  row('normal', 'novice', 'W3341', 150),
  row('normal', 'skilled', 'WWWW4566', 225),
  row('hard', 'skilled', 'W345'),
  row('hard', 'auto', 'W666'),
];

const missesOf = (...rows) =>
  judge(sheet, [...rows, ...BALANCED]).flatMap(({ target, isMet }) => (isMet ? [] : target));

test('figures on the edge of every target meet them all', () => {
  expect(judge(sheet, BALANCED)).toHaveLength(15);
  expect(missesOf()).toEqual([]);
});

test.each([
  ['lazy wins normal never', row('normal', 'lazy', '11W', 100)],
  ["half of lazy's runs end in the first third", row('normal', 'lazy', '133', 100)],
  ['novice wins easy 40% or more', row('easy', 'novice', 'W66')],
  ['novice wins normal 20% at most', row('normal', 'novice', 'W333', 150)],
  ["most of novice's runs pass the first fifth", row('normal', 'novice', '1233', 150)],
  ['skilled wins normal 30% to 70%', row('normal', 'skilled', 'WWW6', 225)],
  ['skilled wins hard 25% at most', row('hard', 'skilled', 'W66')],
  ['auto wins hard at least once', row('hard', 'auto', '66')],
  ['the median score rises by half, lazy to novice', row('normal', 'lazy', '11', 101)],
  ['the median score rises by half, novice to skilled', row('normal', 'skilled', 'WW66', 224)],
  ["skilled's losses rise", row('normal', 'skilled', 'WWWW123', 225)],
  ['no step but the last ends over a third of the runs that reach it', row('normal', 'skilled', 'WW55', 225)],
  ['something needs doing within 10 s', row('normal', 'skilled', 'WW66', 225, { firstBusyTick: 601 })],
  ['each way to play wins some runs', { ...row('normal', 'skilled', '66'), variant: { name: 'Rifle' } }],
  ["no perk is in over 70% of skilled's wins", row('normal', 'skilled', 'WWWWWW666', 225, { tags: ['odd'] })],
  ['every run ends', row('easy', 'lazy', '1', 0, { outcome: 'playing' })],
])('it reports a miss of: %s', (target, changed) => {
  expect(missesOf(changed)).toEqual([target]);
});
