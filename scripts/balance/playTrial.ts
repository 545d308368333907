import type { GameRules } from '../../src/model/core/GameRules';
import { Run } from '../../src/model/core/Run';
import { DEFAULT_OPTIONS, type Difficulty } from '../../src/model/core/RunOptions';
import { playerOf, type PlayerName } from '../../src/model/core/standIns/players';
import { secondsToTicks } from '../../src/model/core/time';
import type { Outcome } from '../../src/model/core/World';
import type { BalanceSheet, Variant } from './BalanceSheet';

/** A run that is not over by now has stalled. */
const LAST_TICK = secondsToTicks(2 * 60 * 60);

/** Who plays, and how. */
export interface Entrant {
  readonly player: PlayerName;
  readonly difficulty: Difficulty;
  readonly seats?: 1 | 2;
  readonly variant?: Variant;
}

/** What came of one run. */
export interface Trial {
  readonly outcome: Outcome;
  readonly score: number;
  readonly ticks: number;
  /** Where it ended, as the sheet's `stepOf` counts. */
  readonly step: number;
  readonly firstBusyTick: number;
  readonly tags: readonly string[];
  readonly extras: Readonly<Record<string, number>>;
}

/** One entrant's runs, a seed each. */
export interface Row extends Entrant {
  readonly trials: readonly Trial[];
}

export function playTrial(rules: GameRules, sheet: BalanceSheet, entrant: Entrant, seed: number): Trial {
  const { player, difficulty, seats = 1, variant } = entrant;
  const options = { ...DEFAULT_OPTIONS, difficulty, seats, characters: variant?.characters };
  const run = Run.start(rules, { mode: sheet.mode, seed, level: null, ranked: true, options });
  const pilot = playerOf(player, rules, run.setup, variant?.habit);
  const { world } = run;
  let firstBusyTick = Infinity;
  while (!run.isOver && run.ticks < LAST_TICK) {
    run.step(pilot.decide(world));
    if (firstBusyTick === Infinity && sheet.isBusy(world)) firstBusyTick = run.ticks;
  }
  return {
    outcome: world.outcome,
    score: world.score,
    ticks: run.ticks,
    step: sheet.stepOf(world),
    firstBusyTick,
    tags: sheet.tags?.of(world) ?? [],
    extras: sheet.extrasOf?.(world) ?? {},
  };
}
