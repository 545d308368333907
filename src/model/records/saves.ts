import { fingerprint } from '../core/fingerprint';
import type { GameRules } from '../core/GameRules';
import type { Json } from '../core/Json';
import { Run } from '../core/Run';
import type { SavedRun } from './SavedRun';

export function rulesVersionOf(rules: GameRules): number {
  return rules.upgrades.length + 1;
}

export function isFromNewerRules(rules: GameRules, save: SavedRun): boolean {
  return save.rulesVersion > rulesVersionOf(rules);
}

export function saveRun({ rules, setup, world, ticks }: Run): SavedRun {
  const snapshot = JSON.stringify(world.snapshot());
  return {
    game: rules.id,
    mode: setup.mode,
    seed: setup.seed,
    level: setup.level && { ...setup.level, content: JSON.stringify(setup.level.content) },
    ranked: setup.ranked,
    rulesVersion: rulesVersionOf(rules),
    ticks,
    score: world.score,
    snapshot,
    hash: fingerprint(snapshot),
  };
}

/** Throws, with the cause, if these rules cannot go on from the save. */
export function restoreRun(rules: GameRules, save: SavedRun): Run {
  if (isFromNewerRules(rules, save)) throw new Error('It was saved by a newer version of Pentacade.');
  if (!rules.modes.some(({ id }) => id === save.mode)) {
    throw new Error(`${rules.title} has no mode "${save.mode}".`);
  }

  let snapshot: Json = JSON.parse(save.snapshot);
  for (const upgrade of rules.upgrades.slice(save.rulesVersion - 1)) snapshot = upgrade(snapshot);

  const level = save.level && { ...save.level, content: JSON.parse(save.level.content) };
  const setup = { mode: save.mode, seed: save.seed, level, ranked: save.ranked };
  return Run.resume(rules, setup, snapshot, save.ticks);
}
