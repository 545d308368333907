import type { MothershipKind } from '../kinds';
import type { Temper } from '../motherships/Temper';
import type { HazardKind } from './hazards/Hazard';

export type SectorId = 'harbour' | 'belt' | 'lane' | 'veil' | 'reef' | 'corona' | 'maelstrom' | 'nest';

/** What sinking a sector's mothership wins. */
export type Prize = 'bombs' | 'module' | 'wingman' | 'ship';

export interface Sector {
  /** How many sectors come before it. */
  readonly depth: 0 | 1 | 2 | 3 | 4;
  readonly hazard: HazardKind;
  /** Whether the hazard goes on while its mothership is fought. */
  readonly hazardInDuel: boolean;
  readonly mothership: MothershipKind;
  /** Of its mothership, set so that the two ways on from a sector are about equally hard. */
  readonly temper: Partial<Temper>;
  readonly prize: Prize | null;
}

export const SECTORS: Readonly<Record<SectorId, Sector>> = {
  harbour: {
    depth: 0,
    hazard: 'lenses',
    hazardInDuel: true,
    mothership: 'hive',
    temper: { health: 1.3 },
    prize: 'bombs',
  },
  belt: {
    depth: 1,
    hazard: 'rocks',
    hazardInDuel: true,
    mothership: 'crusher',
    temper: { health: 1.3, rest: 0.8 },
    prize: 'module',
  },
  lane: {
    depth: 1,
    hazard: 'convoy',
    hazardInDuel: false,
    mothership: 'dreadnought',
    temper: { health: 1.4, signal: 1.1 },
    prize: 'wingman',
  },
  veil: {
    depth: 2,
    hazard: 'darkness',
    hazardInDuel: true,
    mothership: 'angler',
    temper: { health: 2.2 },
    prize: 'ship',
  },
  reef: {
    depth: 2,
    hazard: 'merging',
    hazardInDuel: false,
    mothership: 'oracle',
    temper: { health: 2.2, rest: 0.7 },
    prize: 'module',
  },
  corona: {
    depth: 3,
    hazard: 'flares',
    hazardInDuel: false,
    mothership: 'firebird',
    temper: { health: 1.8, rest: 0.5, shotSpeed: 1.1 },
    prize: 'ship',
  },
  maelstrom: {
    depth: 3,
    hazard: 'tide',
    hazardInDuel: true,
    mothership: 'serpent',
    temper: { health: 2.8, rest: 1.3 },
    prize: 'wingman',
  },
  nest: {
    depth: 4,
    hazard: 'walls',
    hazardInDuel: false,
    mothership: 'queen',
    temper: { health: 2.6, rest: 0.6, shotSpeed: 1.1 },
    prize: null,
  },
};

/** In order of depth. */
export const SECTOR_IDS = Object.keys(SECTORS) as SectorId[];

export function sectorsAt(depth: number): SectorId[] {
  return SECTOR_IDS.filter((id) => SECTORS[id].depth === depth);
}
