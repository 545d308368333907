import type { PerkId } from '../kinds';
import { BODY_PERKS } from './bodyPerks';
import { BULLET_PERKS } from './bulletPerks';
import { ELEMENT_PERKS } from './elementPerks';
import { GEAR_PERKS } from './gearPerks';
import type { Perk } from './Perk';

/** The shop deals from this order, so a change to it is a change of rules. */
export const PERKS: Readonly<Record<PerkId, Perk>> = {
  ...BULLET_PERKS,
  ...ELEMENT_PERKS,
  ...GEAR_PERKS,
  ...BODY_PERKS,
};

export const PERK_IDS = Object.keys(PERKS) as readonly PerkId[];
