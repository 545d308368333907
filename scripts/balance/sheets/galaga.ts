import type { GalagaWorld } from '../../../src/model/galaga/GalagaWorld';
import { sectorsAt } from '../../../src/model/galaga/voyage/sectors';
import { VOYAGE_STAGES } from '../../../src/model/galaga/voyage/Voyage';
import type { BalanceSheet, Variant } from '../BalanceSheet';

const ROUTES = sectorsAt(1).flatMap((second) =>
  sectorsAt(2).flatMap((third) => sectorsAt(3).map((fourth) => `${second} ${third} ${fourth}`)),
);

export const sheet: BalanceSheet<GalagaWorld> = {
  game: 'galaga',
  mode: 'voyage',
  steps: Array.from({ length: VOYAGE_STAGES }, (_, index) => `stage ${index + 1}`),
  variants: [
    ...['swift', 'anvil'].map((craft): Variant => ({ name: craft, characters: [craft] })),
    ...ROUTES.map((route): Variant => ({ name: `by ${route}`, habit: route })),
  ],
  tags: { label: 'module', mostShare: 0.85, of: ({ voyage }) => voyage?.loadout.modules ?? [] },
  extrasOf: ({ field: { team, stats } }) => ({
    lifeboats: team.lifeboats,
    'best chain': team.bestMultiplier,
    'hit ratio': stats.hitRatio,
  }),
  stepOf: ({ level }) => level - 1,
  isBusy: ({ field }) => field.isUnderAttack,
};
