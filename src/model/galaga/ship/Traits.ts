import { BOMB, GUN, SHIP, SHIP_SPEED_PX_PER_TICK } from '../tuning';

/** All that a craft and its modules can change about a ship. Each is a number, so that they simply add up. */
export interface Traits {
  readonly pxPerTick: number;
  readonly hitRadiusPx: number;

  /** These two are on top of the weapon's own. */
  readonly cooldownTicks: number;
  readonly volleysInAir: number;
  readonly shotPxPerTick: number;
  readonly shotWidthPx: number;
  readonly damage: number;
  /** How many fighters a shot passes through. */
  readonly pierces: number;
  readonly seekDegreesPerTick: number;
  /** Of a charged shot; 0 for a gun that does not charge. */
  readonly chargeDamage: number;
  readonly wingShotsPerVolley: number;
  readonly flakPerKill: number;
  readonly arcsPerKill: number;
  readonly weaponTicks: number;

  readonly bombBays: number;
  readonly bombsPerLaunch: number;
  readonly bombsPerKill: number;
  readonly blastRadiusPx: number;
  readonly bombDamage: number;

  /** The hits in the shield that it raises against a mothership, and in the one that a chain earns. */
  readonly duelShieldHits: number;
  readonly chainShieldHits: number;
  readonly magnetPxPerTick: number;
  readonly hullsPerSector: number;

  // The rest are switches, on from 1.
  readonly intercepts: number;
  readonly bombsPulse: number;
  readonly hasFailsafe: number;
  readonly shieldsLast: number;
  readonly hasThorns: number;
  readonly hasDecoy: number;
  readonly hasTowline: number;
  readonly shieldsOnDocking: number;
}

/** The arcade's own ship. */
export const PLAIN_TRAITS: Traits = {
  pxPerTick: SHIP_SPEED_PX_PER_TICK,
  hitRadiusPx: SHIP.hitRadiusPx,
  cooldownTicks: 0,
  volleysInAir: 0,
  shotPxPerTick: GUN.shotPxPerTick,
  shotWidthPx: GUN.shotSize.width,
  damage: 1,
  pierces: 0,
  seekDegreesPerTick: 0,
  chargeDamage: 0,
  wingShotsPerVolley: 0,
  flakPerKill: 0,
  arcsPerKill: 0,
  weaponTicks: GUN.powerUpTicks,
  bombBays: BOMB.most,
  bombsPerLaunch: 1,
  bombsPerKill: 0,
  blastRadiusPx: BOMB.blastRadiusPx,
  bombDamage: BOMB.damage,
  duelShieldHits: 0,
  chainShieldHits: 0,
  magnetPxPerTick: 0,
  hullsPerSector: 0,
  intercepts: 0,
  bombsPulse: 0,
  hasFailsafe: 0,
  shieldsLast: 0,
  hasThorns: 0,
  hasDecoy: 0,
  hasTowline: 0,
  shieldsOnDocking: 0,
};

export function withAdded(traits: Traits, adds: Partial<Traits>): Traits {
  const sum = { ...traits };
  for (const name of Object.keys(adds) as (keyof Traits)[]) sum[name] += adds[name] ?? 0;
  return sum;
}
