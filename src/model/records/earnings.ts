// What a run earns: its table, goals, bests and lifetime figures. The controller only stores what is decided here.
import type { GameRules, Goal, LevelData, WorldSetup } from '../core/GameRules';
import { modeOf, newestVersionOf } from '../core/modes';
import type { Run } from '../core/Run';
import type { Difficulty } from '../core/RunOptions';
import { pairOf, type Pair } from '../core/seats';
import type { World } from '../core/World';
import { withBests, withCounts, type Progress } from './Progress';
import { slotOf, type SaveSlot } from './SaveSlot';
import { fastestOf, type Placing, type ScoreBook, type TableId } from './ScoreBook';
import { UNAIDED, type Standing } from './StoredRun';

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

/** Whether a new run could have this set-up. A level with no key of its own must be the very one that is shipped. */
export function isCurrent(rules: GameRules, { mode, rulesVersion, level }: WorldSetup): boolean {
  const shipped = rules.defaultLevel?.(mode) ?? null;
  const isTodays =
    level === null ||
    level.key !== null ||
    JSON.stringify(level.content) === JSON.stringify(shipped?.content);
  return isTodays && rulesVersion === newestVersionOf(rules, mode);
}

export function isForTwo({ setup }: Run): boolean {
  return setup.options.seats === 2;
}

export function seatNamesOf({ players }: Standing): Pair<string> {
  return pairOf((seat) => players?.[seat].name ?? `Player ${seat + 1}`);
}

/** The profiles whose lifetime figures a run adds to: whoever sat in its seats. */
export function profilesCredited({ players }: Standing, playing: string): string[] {
  return players === null ? [playing] : players.flatMap(({ profile }) => profile ?? []);
}

/** Each mode has a table, and so has each level that is played by itself. Runs for two have their own. */
export function tableFor(game: string, mode: string, level: LevelData | null, seats: 1 | 2 = 1): TableId {
  const { key = null, name = '' } = level ?? {};
  return { game, mode, level: key === null ? null : { key, name }, ...(seats === 2 && { seats }) };
}

/** Each difficulty is ranked apart. Normal's table is the one that names none. */
export function atDifficulty(table: TableId, difficulty: Difficulty): TableId {
  return difficulty === 'normal' ? table : { ...table, difficulty };
}

/** A run is saved where it replaces no run of another mode or level. */
export function slotFor({ rules, setup }: Run): SaveSlot {
  return slotOf({ game: rules.id, ...setup });
}

/** Assisted runs are ranked apart. */
export function tableOf({ run: { rules, setup }, standing: { assisted } }: PlayedRun): TableId {
  const { seats, difficulty } = setup.options;
  return {
    ...atDifficulty(tableFor(rules.id, setup.mode, setup.level, seats), difficulty),
    ...(assisted && { assisted }),
  };
}

/** Null unless the run is a win by one player, in a mode that times them. */
export function fastestTableOf(played: PlayedRun): TableId | null {
  const { rules, setup, world } = played.run;
  const isTimed = modeOf(rules, setup.mode, setup.options).hasFastestWins === true && !isForTwo(played.run);
  return isTimed && world.outcome === 'won' ? fastestOf(tableOf(played)) : null;
}

export function verdictOf({ run }: PlayedRun, placing: Placing | null): Verdict {
  if (isPractice(run)) return { kind: 'practice' };
  if (placing === null) return { kind: run.world.score > 0 ? 'unplaced' : 'noPoints' };
  const { rank, table } = placing;
  if (table.assisted === true) return { kind: 'placedAssisted', rank };
  return rank === 1 ? { kind: 'best' } : { kind: 'placed', rank };
}

/** Goals are for play alone and with no help, on the game's own levels. */
function openGoals({ run: { rules, setup, world }, standing }: PlayedRun, progress: Progress): Goal<World>[] {
  if (standing.assisted || setup.options.seats === 2 || rules.isHomeMade?.(setup, world) === true) return [];
  return rules.goals.filter(({ id, mode = setup.mode }) => mode === setup.mode && !(id in progress.goals));
}

/** The goals that the run meets on this tick for the first time, and its standing with this tick counted. */
export function checkGoals(
  played: PlayedRun,
  progress: Progress,
): { met: Goal<World>[]; standing: Standing } {
  const { run, standing } = played;
  const open = openGoals(played, progress);
  const met = open.filter((goal) => goal.isMet(run.world));
  const goalCounts = { ...standing.goalCounts };
  for (const goal of open) {
    if (goal.progress !== undefined)
      goalCounts[goal.id] = Math.max(goalCounts[goal.id] ?? 0, goal.progress.countOf(run.world));
  }
  return {
    met,
    standing: { ...standing, goalCounts, goalsMet: [...standing.goalsMet, ...met.map(({ id }) => id)] },
  };
}

/** The nearest that any run has come to a goal's target. */
export function bestCountOf(goal: string, progress: Progress): number {
  return progress.bests[bestNameOf(goal)] ?? 0;
}

/** Stars and medals count in practice and with assists, but not in a run that someone else may have played, or shared. */
export function withBestsOf({ run, standing }: PlayedRun, progress: Progress): Progress {
  if (standing.takenOver || isForTwo(run)) return progress;
  const nearest = Object.entries(standing.goalCounts).map(([goal, count]) => [bestNameOf(goal), count]);
  return withBests(progress, { ...run.rules.bestsOf?.(run.world), ...Object.fromEntries(nearest) });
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
  return { ...UNAIDED, assisted: true, takenOver: true, inherited: figuresOf(run) };
}

/** A lost run has been scored by the time that it is rewound, so what follows is another run, and an assisted one. */
export function standingAfterLoss({ run, standing }: PlayedRun, replay: string): Standing {
  const figures = Object.entries(figuresOf(run)).map(([name, count]) => [
    name,
    Math.max(count, standing.inherited[name] ?? 0),
  ]);
  return {
    ...standing,
    assisted: true,
    inherited: Object.fromEntries(figures),
    earlierReplay: replay,
    goalsMet: [],
  };
}

/**
 * Enters the run's score, and its time if that is ranked. One that is rewound from loss after loss would fill the assisted table by itself,
 * so it takes the place of its own earlier row there, if it has done as well.
 */
export function enterScore(book: ScoreBook, played: PlayedRun, replay: string, date: string): Placing | null {
  const { rules, world, ticks } = played.run;
  const table = tableOf(played);
  const earlier = book.entriesOf(table).find((entry) => entry.replay === played.standing.earlierReplay);
  if (earlier !== undefined && earlier.score <= world.score) book.remove(table, earlier.id);
  const reached = rules.reachedIn?.(world);
  const result = {
    score: world.score,
    level: world.level,
    date,
    ticks,
    replay,
    ...(isForTwo(played.run) && { name: seatNamesOf(played.standing).join(' & ') }),
    ...(reached !== undefined && { reached }),
  };
  const fastest = fastestTableOf(played);
  if (fastest !== null) book.enter(fastest, result);
  return book.enter(table, result);
}

function bestNameOf(goal: string): string {
  return `goal ${goal}`;
}

function figuresOf({ rules, world, ticks }: Run): Record<string, number> {
  return { ...rules.countsOf(world), ticks };
}
