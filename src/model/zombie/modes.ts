import type { Mode } from '../core/GameRules';
import { ZERO, type Size, type Vector } from '../core/geometry';
import type { BossKind } from './kinds';
import { FIELD, HORDE, HORDE_ARENA, STREET, SURVIVAL } from './tuning';

export type ModeId = 'survival' | 'horde';

export interface Timetable {
  readonly fromSeconds: number;
  readonly everySeconds: number;
}

export interface ModeRules extends Mode {
  readonly id: ModeId;
  readonly arena: Size;
  /** Nobody walks above this line. */
  readonly frontageY: number;
  readonly start: Vector;
  readonly ownsEveryGun: boolean;
  readonly grenades: number;
  readonly bulletsPierce: boolean;
  readonly priceFactor: number;
  readonly bosses: Readonly<Record<BossKind, Timetable>>;
}

export const MODES: Readonly<Record<ModeId, ModeRules>> = {
  survival: {
    id: 'survival',
    name: 'Survival',
    description: 'Hold one street from dusk into the night.',
    arena: FIELD,
    frontageY: STREET.frontageY,
    start: STREET.start,
    ownsEveryGun: false,
    grenades: 1,
    bulletsPierce: false,
    priceFactor: 1,
    bosses: SURVIVAL.bosses,
  },
  horde: {
    id: 'horde',
    name: 'Horde',
    description: 'Every gun, piercing bullets, and zombies by the thousand.',
    arena: HORDE_ARENA,
    frontageY: HORDE_ARENA.height / 2,
    start: ZERO,
    ownsEveryGun: true,
    grenades: 3,
    bulletsPierce: true,
    priceFactor: HORDE.priceFactor,
    bosses: HORDE.bosses,
  },
};
