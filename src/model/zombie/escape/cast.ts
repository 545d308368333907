import type { GunKind } from '../kinds';
import type { PerkId, SurvivorId } from './kinds';
import type { Traits } from './perks/Perk';

export interface SurvivorSpec {
  readonly id: SurvivorId;
  readonly name: string;
  readonly description: string;
  /** The goal that opens them. */
  readonly openedBy?: string;
  readonly gun: GunKind;
  readonly perks: readonly PerkId[];
  readonly traits: Partial<Traits>;
}

export const CAST: Readonly<Record<SurvivorId, SurvivorSpec>> = {
  courier: {
    id: 'courier',
    name: 'Kit',
    description: 'A courier. Five hearts, a pistol, and no bad habits.',
    gun: 'pistol',
    perks: [],
    traits: { hearts: 5 },
  },
  ranger: {
    id: 'ranger',
    name: 'Marlowe',
    description: 'A ranger. A sniper, a dead eye and a quick roll, but three hearts.',
    openedBy: 'roadClosed',
    gun: 'sniper',
    perks: ['deadeye'],
    traits: { hearts: 3, rollRecharge: 1.6, damage: 1.15 },
  },
  mechanic: {
    id: 'mechanic',
    name: 'Juno',
    description: 'A mechanic. A drone and a sentry do what her weak guns cannot.',
    openedBy: 'collection',
    gun: 'pistol',
    perks: ['drone', 'sentry'],
    traits: { hearts: 4, damage: 0.7, linked: 0.4 },
  },
  firefighter: {
    id: 'firefighter',
    name: 'Bram',
    description: 'A firefighter, turned arsonist. Seven hearts and big blasts, but slow.',
    openedBy: 'endOfTheLine',
    gun: 'machineGun',
    perks: ['napalm'],
    traits: { hearts: 7, pace: 0.86, rollRecharge: 0.7, grenades: 2, blastSize: 1.15 },
  },
};
