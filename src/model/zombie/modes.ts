import type { Mode } from '../core/GameRules';
import { ZERO, type Size, type Vector } from '../core/geometry';
import { findVersion } from '../core/modes';
import type { BossKind, GunKind } from './kinds';
import { FIELD, HORDE, HORDE_ARENA, STREET, SURVIVAL } from './tuning';

export type ModeId = 'survival' | 'horde';

export interface Timetable {
  readonly fromSeconds: number;
  readonly everySeconds: number;
}

export interface ModeRules extends Mode {
  readonly id: ModeId;
  readonly rulesVersion: number;
  readonly arena: Size;
  /** Nobody walks above this line. */
  readonly frontageY: number;
  readonly start: Vector;
  readonly ownsEveryGun: boolean;
  readonly gunInHand: GunKind;
  readonly grenades: number;
  readonly bulletsPierce: boolean;
  readonly priceFactor: number;
  /** Which kind of spawner brings the zombies in. */
  readonly spawner: 'street' | 'horde';
  readonly bosses: Readonly<Record<BossKind, Timetable>>;
}

const SURVIVAL_1: ModeRules = {
  id: 'survival',
  rulesVersion: 1,
  name: 'Survival',
  description: 'Hold one street from dusk into the night.',
  hasTwoSeats: true,
  arena: FIELD,
  frontageY: STREET.frontageY,
  start: STREET.start,
  ownsEveryGun: false,
  gunInHand: 'pistol',
  grenades: 1,
  bulletsPierce: false,
  priceFactor: 1,
  spawner: 'street',
  bosses: SURVIVAL.bosses,
};

const HORDE_1: ModeRules = {
  id: 'horde',
  rulesVersion: 1,
  name: 'Horde',
  description: 'Every gun, piercing bullets, and zombies by the thousand.',
  hasTwoSeats: true,
  arena: HORDE_ARENA,
  frontageY: HORDE_ARENA.height / 2,
  start: ZERO,
  ownsEveryGun: true,
  gunInHand: 'pistol',
  grenades: 3,
  bulletsPierce: true,
  priceFactor: HORDE.priceFactor,
  spawner: 'horde',
  bosses: HORDE.bosses,
};

const HORDE_2: ModeRules = { ...HORDE_1, rulesVersion: 2, gunInHand: 'minigun' };

/** Oldest first. A released row never changes: a change is a new row, with the next version. */
const VERSIONS = [SURVIVAL_1, HORDE_1, HORDE_2];

/** Without a version, the newest. */
export function rulesOfMode(id: string, version?: number): ModeRules {
  return findVersion('Zombie Escape', VERSIONS, id, version);
}
