// What a run earns: its table, goals, bests and lifetime figures. The controller only stores what is decided here.
import type { Goal, LevelData } from '../core/GameRules';
import type { Run } from '../core/Run';
import type { World } from '../core/World';
import { withBests, withCounts, type Progress } from './Progress';
import type { SaveSlot } from './SaveSlot';
import type { Placing, TableId } from './ScoreBook';
import type { Standing } from './StoredRun';

/** A run, and how it was played. */
export interface PlayedRun {
  readonly run: Run;
  readonly standing: Standing;
}

export interface Assists {
  readonly speedPercent: number;
  readonly invincible: boolean;
}

/** What Game Over says of a run's place. */
export type Verdict =
  | { readonly kind: 'practice' | 'noPoints' | 'unplaced' | 'best' }
  | { readonly kind: 'placed' | 'placedAssisted'; readonly rank: number };

export function isAssisting({ speedPercent, invincible }: Assists): boolean {
  return speedPercent < 100 || invincible;
}

/** Practice earns no place and is never saved, so it never costs the player their real run. */
export function isPractice({ setup }: Run): boolean {
  return !setup.ranked;
}

/** Each mode has a table, and so has each level that is played by itself. */
export function tableFor(game: string, mode: string, level: LevelData | null): TableId {
  const { key = null, name = '' } = level ?? {};
  return { game, mode, level: key === null ? null : { key, name } };
}

/** A run is saved where it replaces no run of another mode or level. */
export function slotFor({ rules, setup: { mode, level } }: Run): SaveSlot {
  return { game: rules.id, mode, level };
}

/** Assisted runs are ranked apart. */
export function tableOf({ run: { rules, setup }, standing: { assisted } }: PlayedRun): TableId {
  return { ...tableFor(rules.id, setup.mode, setup.level), ...(assisted && { assisted }) };
}

export function verdictOf({ run }: PlayedRun, placing: Placing | null): Verdict {
  if (isPractice(run)) return { kind: 'practice' };
  if (placing === null) return { kind: run.world.score > 0 ? 'unplaced' : 'noPoints' };
  const { rank, table } = placing;
  if (table.assisted === true) return { kind: 'placedAssisted', rank };
  return rank === 1 ? { kind: 'best' } : { kind: 'placed', rank };
}

/** The goals that the run meets on this tick for the first time. An assisted run meets none. */
export function goalsMetBy({ run, standing }: PlayedRun, progress: Progress): Goal<World>[] {
  if (standing.assisted) return [];
  return run.rules.goals.filter((goal) => !(goal.id in progress.goals) && goal.isMet(run.world));
}

/** Stars and medals count in practice and with assists, but not in a run that someone else may have played. */
export function withBestsOf({ run, standing }: PlayedRun, progress: Progress): Progress {
  return standing.takenOver ? progress : withBests(progress, run.rules.bestsOf?.(run.world) ?? {});
}

/** The progress once the run has ended. Lifetime figures gain only what no earlier run has been credited with. */
export function withFinished(played: PlayedRun, progress: Progress): Progress {
  const { inherited } = played.standing;
  const own = Object.entries(figuresOf(played.run)).map(([name, count]) => [
    name,
    Math.max(0, count - (inherited[name] ?? 0)),
  ]);
  return withCounts(withBestsOf(played, progress), { ...Object.fromEntries(own), runs: 1 });
}

/** For a run that goes on from this moment of a replay. */
export function standingOfTakeOver(run: Run): Standing {
  return { assisted: true, takenOver: true, inherited: figuresOf(run) };
}

function figuresOf({ rules, world, ticks }: Run): Record<string, number> {
  return { ...rules.countsOf(world), ticks };
}
