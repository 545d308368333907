import type { MothershipKind } from '../kinds';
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
  /** On top of its depth's, so that the two ways on from a sector are equally hard. */
  readonly mothershipHealth: number;
  readonly prize: Prize | null;
}

export const SECTORS: Readonly<Record<SectorId, Sector>> = {
  harbour: {
    depth: 0,
    hazard: 'lenses',
    hazardInDuel: true,
    mothership: 'hive',
    mothershipHealth: 1,
    prize: 'bombs',
  },
  belt: {
    depth: 1,
    hazard: 'rocks',
    hazardInDuel: true,
    mothership: 'crusher',
    mothershipHealth: 0.8,
    prize: 'module',
  },
  lane: {
    depth: 1,
    hazard: 'convoy',
    hazardInDuel: false,
    mothership: 'dreadnought',
    mothershipHealth: 0.9,
    prize: 'wingman',
  },
  veil: {
    depth: 2,
    hazard: 'darkness',
    hazardInDuel: true,
    mothership: 'angler',
    mothershipHealth: 1,
    prize: 'ship',
  },
  reef: {
    depth: 2,
    hazard: 'merging',
    hazardInDuel: false,
    mothership: 'oracle',
    mothershipHealth: 1,
    prize: 'module',
  },
  corona: {
    depth: 3,
    hazard: 'flares',
    hazardInDuel: false,
    mothership: 'firebird',
    mothershipHealth: 1,
    prize: 'ship',
  },
  maelstrom: {
    depth: 3,
    hazard: 'tide',
    hazardInDuel: true,
    mothership: 'serpent',
    mothershipHealth: 1,
    prize: 'wingman',
  },
  nest: {
    depth: 4,
    hazard: 'walls',
    hazardInDuel: false,
    mothership: 'queen',
    mothershipHealth: 1,
    prize: null,
  },
};

/** In order of depth. */
export const SECTOR_IDS = Object.keys(SECTORS) as SectorId[];

export function sectorsAt(depth: number): SectorId[] {
  return SECTOR_IDS.filter((id) => SECTORS[id].depth === depth);
}
