// What a player has reached, kept among their bests, and so what they may start from.
import type { GalagaWorld } from '../GalagaWorld';
import { SECTOR_IDS, SECTORS, type Sector, type SectorId } from './sectors';

const REACHED = { sector: 1, mothership: 2 };
const WON = 'voyage won';

export interface Reached {
  readonly sector: SectorId;
  readonly row: Sector;
  readonly hasEntered: boolean;
  readonly hasMetMothership: boolean;
}

export function hasWonVoyage({ voyage }: GalagaWorld): boolean {
  return voyage?.isComplete === true && voyage.departure.kind === 'voyage';
}

export function bestsOfVoyage(world: GalagaWorld): Record<string, number> {
  const { voyage } = world;
  if (voyage === null) return {};
  const bests = Object.fromEntries(
    voyage.route.map((sector) => [
      nameOf(sector),
      sector === voyage.sector && !voyage.isAtMothership ? REACHED.sector : REACHED.mothership,
    ]),
  );
  return hasWonVoyage(world) ? { ...bests, [WON]: 1 } : bests;
}

/** The first sector is always open. */
export function reachedIn(bests: Readonly<Record<string, number>>): Reached[] {
  return SECTOR_IDS.map((sector) => {
    const best = bests[nameOf(sector)] ?? 0;
    const row = SECTORS[sector];
    return {
      sector,
      row,
      hasEntered: row.depth === 0 || best >= REACHED.sector,
      hasMetMothership: best >= REACHED.mothership,
    };
  });
}

export function isRushOpen(bests: Readonly<Record<string, number>>): boolean {
  return WON in bests;
}

function nameOf(sector: SectorId): string {
  return `voyage ${sector}`;
}
