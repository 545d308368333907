import { fingerprint } from '../core/fingerprint';
import type { GameRules } from '../core/GameRules';
import type { Json } from '../core/Json';
import { Run, type RunSetup } from '../core/Run';
import type { SavedRun } from './SavedRun';
import type { StoredRun } from './StoredRun';

export function rulesVersionOf(rules: GameRules): number {
  return rules.upgrades.length + 1;
}

export function isFromNewerRules(rules: GameRules, { rulesVersion }: { rulesVersion: number }): boolean {
  return rulesVersion > rulesVersionOf(rules);
}

/** A save with no recording. Pass the snapshot's text if it is at hand: making it is most of the cost. */
export function saveRun(run: Run, snapshot = JSON.stringify(run.world.snapshot())): SavedRun {
  const { rules, setup, world, ticks } = run;
  return {
    game: rules.id,
    mode: setup.mode,
    seed: setup.seed,
    level: setup.level && { ...setup.level, content: JSON.stringify(setup.level.content) },
    assisted: false,
    chapters: [],
    rulesVersion: rulesVersionOf(rules),
    ticks,
    score: world.score,
    snapshot,
    hash: fingerprint(snapshot),
  };
}

/** Throws, with the cause, if these rules cannot go on from the save. */
export function restoreRun(rules: GameRules, save: SavedRun): Run {
  const snapshot = upgradeSnapshot(rules, save.snapshot, save.rulesVersion);
  return Run.resume(rules, setupOf(rules, save), snapshot, save.ticks);
}

export function setupOf(rules: GameRules, { mode, seed, level }: StoredRun): RunSetup {
  if (!rules.modes.some(({ id }) => id === mode)) throw new Error(`${rules.title} has no mode "${mode}".`);
  return { mode, seed, level: level && { ...level, content: JSON.parse(level.content) }, ranked: true };
}

export function upgradeSnapshot(rules: GameRules, text: string, rulesVersion: number): Json {
  if (isFromNewerRules(rules, { rulesVersion }))
    throw new Error('It was made by a newer version of Pentacade.');
  return rules.upgrades
    .slice(rulesVersion - 1)
    .reduce<Json>((older, upgrade) => upgrade(older), JSON.parse(text));
}
