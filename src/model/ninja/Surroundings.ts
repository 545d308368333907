import type { Random } from '../core/Random';
import type { Seat } from '../core/seats';
import type { Level } from './map/Level';
import type { NinjaInput } from './NinjaInput';
import type { PlacedEventType } from './NinjaEvent';
import type { Occupancy } from './cast/Occupancy';
import type { Party } from './tuning';

/** What an `Animate` can see and do on one tick. */
export interface Surroundings {
  readonly level: Level;
  readonly random: Random;
  readonly input: NinjaInput;
  readonly occupancy: Occupancy;
  readonly party: Party;
  readonly players: readonly { readonly seat: Seat; readonly cell: number; readonly isHidden: boolean }[];
  readonly targets: readonly { readonly cell: number }[];
  /** Brings in what this map code stands for. */
  readonly spawn: (code: number, cell: number) => void;
  readonly countSkill: (skill: 'dash' | 'smoke') => void;
  readonly emitAt: (type: PlacedEventType, cell: number) => void;
}
