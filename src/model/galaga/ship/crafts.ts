import type { CraftId } from '../kinds';
import type { Traits } from './Traits';

/** How each differs from the arcade's own ship. */
export const CRAFTS: Readonly<Record<CraftId, Partial<Traits>>> = {
  dart: {},
  swift: {
    pxPerTick: 0.5,
    hitRadiusPx: -1,
    cooldownTicks: -2,
    volleysInAir: 1,
    shotWidthPx: -1,
    bombBays: -2,
  },
  anvil: { pxPerTick: -0.25, cooldownTicks: 8, damage: 1, pierces: 1, shotWidthPx: 4, bombBays: 1 },
};
