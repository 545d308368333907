import type { GameRules } from './core/GameRules';

const modules = import.meta.glob<Record<string, GameRules | undefined>>('./*/{rules,shipped}.ts', {
  eager: true,
});

/**
 * Every game's rules, for whatever plays with no screen. A game is found by its folder: `rules.ts` there exports
 * `IDRules`, or `shipped.ts` does, if the rules must first be given the levels in `assets/`.
 */
export const ALL_RULES: readonly GameRules[] = Object.entries(modules)
  .flatMap(([file, exported]) => exported[`${file.split('/')[1]}Rules`] ?? [])
  .sort((a, b) => (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE));
