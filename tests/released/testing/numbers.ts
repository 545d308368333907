import { newestVersionOf } from '../../../src/model/core/modes';
import { ALL_RULES } from '../../../src/model/games';

const modules: any = import.meta.glob(
  [
    '../../../src/model/*/{tuning,modes}.ts',
    '../../../src/model/*/{motherships,voyage,escape,career,stealth}/tuning.ts',
  ],
  { eager: true },
);

/** Today's tuning tables, by folder, and the row of each version of each mode, less its wording. */
export function numbersOfToday() {
  const numbers = {};
  for (const [file, exported] of Object.entries<any>(modules))
    if (file.endsWith('tuning.ts')) numbers[file.split('/').at(-2)!] = { ...exported };

  for (const rules of ALL_RULES) {
    const { rulesOfMode } = modules[`../../../src/model/${rules.id}/modes.ts`] ?? {};
    // A big adventure has tables of its own, and no row among the other modes'.
    for (const { id } of rulesOfMode === undefined
      ? []
      : rules.modes.filter((mode) => !mode.isBigAdventure)) {
      for (let version = 1; version <= newestVersionOf(rules, id); version++)
        numbers[`${rules.id} ${id} ${version}`] = {
          ...rulesOfMode(id, version),
          name: undefined,
          description: undefined,
        };
    }
  }
  return JSON.parse(JSON.stringify(numbers));
}
