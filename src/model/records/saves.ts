// Between a run and its stored form.
import type { GameRules } from '../core/GameRules';
import type { Json } from '../core/Json';
import { currentLayout } from '../core/layout';
import { modeOf, newestVersionOf, oldestVersionOf } from '../core/modes';
import { Run, type RunSetup } from '../core/Run';
import type { SavedRun } from './SavedRun';
import { UNAIDED, type StoredRun } from './StoredRun';

export const FROM_NEWER_VERSION = 'It was made by a newer version of Pentacade.';

/** A run's set-up in stored form, with nothing recorded. */
export function storedRunOf({ rules, setup }: Run): StoredRun {
  const { mode, rulesVersion, options, seed, level } = setup;
  return {
    ...UNAIDED,
    game: rules.id,
    mode,
    rulesVersion,
    options,
    seed,
    level: level && { ...level, content: JSON.stringify(level.content) },
    layout: currentLayout(),
    chapters: [],
    milestones: [],
  };
}

/** Pass the snapshot's text if it is at hand: making it is most of the cost. */
export function saveRun(
  run: Run,
  stored: StoredRun & Pick<SavedRun, 'rival'> = storedRunOf(run),
  snapshot = JSON.stringify(run.world.snapshot()),
): SavedRun {
  const { score, clockTicks } = run.world;
  return {
    ...stored,
    ticks: run.ticks,
    score,
    ...(clockTicks !== undefined && { clockTicks }),
    snapshot,
  };
}

/** The world in a save's snapshot, which must be current. */
export function restoreRun(rules: GameRules, save: SavedRun): Run {
  const setup = setupOf(rules, save);
  if (!hasCurrentSnapshots(rules, save))
    throw new Error('Its snapshot is from another version of Pentacade.');
  return Run.resume(rules, setup, readSnapshot(rules, save.snapshot, save.rulesVersion), save.ticks);
}

/** Throws, with the cause, if this release does not have the rules that the run names. */
export function setupOf(rules: GameRules, stored: StoredRun): RunSetup {
  const { mode, options, seed, level } = stored;
  modeOf(rules, mode, options);
  if (isFromNewerRules(rules, stored)) throw new Error(FROM_NEWER_VERSION);
  return {
    mode,
    rulesVersion: Math.max(stored.rulesVersion, oldestVersionOf(rules)),
    options,
    seed,
    level: level && { ...level, content: JSON.parse(level.content) },
    ranked: true,
  };
}

export function isFromNewerRules(rules: GameRules, { mode, rulesVersion }: StoredRun): boolean {
  return rulesVersion > newestVersionOf(rules, mode);
}

/** If not, the world is rebuilt from the inputs. A game with `upgrades` keeps its old snapshots usable by itself. */
export function hasCurrentSnapshots(rules: GameRules, { layout }: StoredRun): boolean {
  return layout === currentLayout() || oldestVersionOf(rules) > 1;
}

export function readSnapshot({ upgrades = [] }: GameRules, text: string, rulesVersion: number): Json {
  return upgrades.slice(rulesVersion - 1).reduce<Json>((older, upgrade) => upgrade(older), JSON.parse(text));
}
