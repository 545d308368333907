import type { LevelData } from '../../core/GameRules';
import type { ModuleId } from './modules';
import { SECTOR_IDS, type SectorId } from './sectors';

import * as z from 'zod/mini';

/** Where a run sets out from. Anything but the whole voyage is held in the run as its level. */
export type Departure =
  | { readonly kind: 'voyage' }
  /** With no `modules`, it is dealt as many as a whole voyage would have picked by then. */
  | {
      readonly kind: 'practice';
      readonly sector: SectorId;
      readonly atMothership: boolean;
      readonly modules?: readonly ModuleId[];
    }
  /** Every mothership in turn, with a module between each two. */
  | { readonly kind: 'rush' };

export const WHOLE_VOYAGE: Departure = { kind: 'voyage' };

const SCHEMA = z.union([
  z.strictObject({ kind: z.literal('practice'), sector: z.literal(SECTOR_IDS), atMothership: z.boolean() }),
  z.strictObject({ kind: z.literal('rush') }),
]);

export const BOSS_RUSH: LevelData = { key: 'boss-rush', name: 'Boss Rush', content: { kind: 'rush' } };

export function practiceLevel(sector: SectorId, atMothership: boolean): LevelData {
  return { key: 'practice', name: 'Practice', content: { kind: 'practice', sector, atMothership } };
}

export function departureOf(level: LevelData | null): Departure {
  if (level === null) return WHOLE_VOYAGE;
  const { data } = SCHEMA.safeParse(level.content);
  if (data === undefined)
    throw new RangeError(
      `A Voyage cannot start from "${level.name}": it names no sector, nor the boss rush.`,
    );
  return data;
}
