// What every big adventure must give. docs/balance.md says why.
import type { Difficulty } from '../../src/model/core/RunOptions';
import type { PlayerName } from '../../src/model/core/standIns/players';
import { secondsToTicks, TICKS_PER_SECOND } from '../../src/model/core/time';
import type { BalanceSheet } from './BalanceSheet';
import {
  isWon,
  lossesByStep,
  lossRateOf,
  medianOf,
  percent,
  progressOf,
  shareOf,
  tagShares,
  trialsOf,
} from './figures';
import type { Row, Trial } from './playTrial';

const LEAST_SCORE_RISE = 1.5;
const WORST_STEP_SHARE = 1 / 3;
const LATEST_BUSY_TICK = secondsToTicks(10);

export interface Verdict {
  readonly target: string;
  readonly found: string;
  readonly isMet: boolean;
}

interface WinTarget {
  readonly difficulty: Difficulty;
  readonly player: PlayerName;
  readonly wording: string;
  allows(share: number): boolean;
}

export const WIN_TARGETS: readonly WinTarget[] = [
  { difficulty: 'normal', player: 'lazy', wording: 'never', allows: (share) => share === 0 },
  { difficulty: 'easy', player: 'novice', wording: '40% or more', allows: (share) => share >= 0.4 },
  { difficulty: 'normal', player: 'novice', wording: '20% at most', allows: (share) => share <= 0.2 },
  {
    difficulty: 'normal',
    player: 'skilled',
    wording: '30% to 70%',
    allows: (share) => share >= 0.3 && share <= 0.7,
  },
  { difficulty: 'hard', player: 'skilled', wording: '25% at most', allows: (share) => share <= 0.25 },
  { difficulty: 'hard', player: 'auto', wording: 'at least once', allows: (share) => share > 0 },
];

/** A verdict on each target that the rows bear on. */
export function judge(sheet: BalanceSheet, rows: readonly Row[]): Verdict[] {
  const onNormal = (player: PlayerName): readonly Trial[] | undefined => trialsOf(rows, 'normal', player);
  const [lazy, novice, skilled] = [onNormal('lazy'), onNormal('novice'), onNormal('skilled')];
  const steps = sheet.steps.length;
  return [
    ...WIN_TARGETS.map((target) => judgeWins(target, rows)),
    lazy && judgeEarlyEnd(lazy, steps),
    novice && judgeFairStart(novice, steps),
    lazy && novice && judgeScoreRise('lazy to novice', lazy, novice),
    novice && skilled && judgeScoreRise('novice to skilled', novice, skilled),
    skilled && judgeRisingLosses(skilled, steps),
    skilled && judgeCliff(skilled, sheet.steps),
    skilled && judgeBusyStart(skilled),
    judgeVariants(rows),
    judgeTags(sheet, rows),
    judgeStalls(rows),
  ].filter((verdict) => verdict !== undefined);
}

function judgeWins(target: WinTarget, rows: readonly Row[]): Verdict | undefined {
  const { difficulty, player, wording } = target;
  const trials = trialsOf(rows, difficulty, player);
  if (trials === undefined) return undefined;
  const share = shareOf(trials, isWon);
  return {
    target: `${player} wins ${difficulty} ${wording}`,
    found: percent(share),
    isMet: target.allows(share),
  };
}

function judgeEarlyEnd(lazy: readonly Trial[], steps: number): Verdict {
  const share = shareOf(lazy, (trial) => progressOf(trial, steps) < 1 / 3);
  return { target: "half of lazy's runs end in the first third", found: percent(share), isMet: share >= 0.5 };
}

function judgeFairStart(novice: readonly Trial[], steps: number): Verdict {
  const share = shareOf(novice, (trial) => progressOf(trial, steps) >= 1 / 5);
  return { target: "most of novice's runs pass the first fifth", found: percent(share), isMet: share > 0.5 };
}

function judgeScoreRise(names: string, worse: readonly Trial[], better: readonly Trial[]): Verdict {
  const [from, to] = [medianOf(worse, ({ score }) => score), medianOf(better, ({ score }) => score)];
  const isMet = to > from && to >= from * LEAST_SCORE_RISE;
  return { target: `the median score rises by half, ${names}`, found: `${from} to ${to}`, isMet };
}

function judgeRisingLosses(skilled: readonly Trial[], steps: number): Verdict {
  const losses = lossesByStep(skilled, steps);
  const half = Math.floor(steps / 2);
  const [early, late] = [lossRateOf(losses.slice(0, half)), lossRateOf(losses.slice(half))];
  const found = `${percent(early)} a step in the first half, ${percent(late)} in the second`;
  return { target: "skilled's losses rise", found, isMet: late > early };
}

function judgeCliff(skilled: readonly Trial[], names: readonly string[]): Verdict {
  const rates = lossesByStep(skilled, names.length)
    .slice(0, -1)
    .map((step) => lossRateOf([step]));
  const worst = Math.max(...rates);
  return {
    target: 'no step but the last ends over a third of the runs that reach it',
    found: `${percent(worst)} at ${names[rates.indexOf(worst)]}`,
    isMet: worst <= WORST_STEP_SHARE,
  };
}

function judgeBusyStart(skilled: readonly Trial[]): Verdict {
  const latest = Math.max(...skilled.map(({ firstBusyTick }) => firstBusyTick));
  const found = `by ${(latest / TICKS_PER_SECOND).toFixed(1)} s`;
  return { target: 'something needs doing within 10 s', found, isMet: latest <= LATEST_BUSY_TICK };
}

function judgeVariants(rows: readonly Row[]): Verdict | undefined {
  const variants = rows.filter(({ variant }) => variant !== undefined);
  if (variants.length === 0) return undefined;
  const losers = variants.filter(({ trials }) => !trials.some(isWon)).map(({ variant }) => variant?.name);
  const found = losers.length === 0 ? `all ${variants.length}` : `not ${losers.join(', ')}`;
  return { target: 'each way to play wins some runs', found, isMet: losers.length === 0 };
}

function judgeTags({ tags }: BalanceSheet, rows: readonly Row[]): Verdict | undefined {
  const skilled = rows.filter(({ player, difficulty }) => player === 'skilled' && difficulty === 'normal');
  const [commonest] = tagShares(skilled.flatMap(({ trials }) => trials));
  if (tags === undefined || commonest === undefined) return undefined;
  const [tag, share] = commonest;
  const target = `no ${tags.label} is in over ${percent(tags.mostShare)} of skilled's wins`;
  return { target, found: `${tag} in ${percent(share)}`, isMet: share <= tags.mostShare };
}

function judgeStalls(rows: readonly Row[]): Verdict {
  const stalled = rows.flatMap(({ trials }) => trials).filter(({ outcome }) => outcome === 'playing').length;
  return { target: 'every run ends', found: `${stalled} stalled`, isMet: stalled === 0 };
}
