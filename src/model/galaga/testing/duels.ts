import { GalagaWorld } from '../GalagaWorld';
import type { MothershipKind } from '../kinds';
import type { Mothership } from '../motherships/Mothership';
import { SECTOR_IDS, SECTORS } from '../voyage/sectors';
import { only, shoot, step, until } from './play';
import { practice } from './voyages';

export const ARCADE_STAGES = { hive: 5, dreadnought: 10, oracle: 16 };
export const MOTHERSHIP_KINDS = SECTOR_IDS.map((sector) => SECTORS[sector].mothership);

/** Plays until the mothership has arrived. */
export function meet(world: GalagaWorld) {
  until(world, () => world.field.mothership?.is('cruising'));
  return { world, mothership: world.field.mothership! };
}

/** In its own sector, against a ship with no modules. */
export function voyageDuel(kind: MothershipKind) {
  return meet(practice(SECTOR_IDS[MOTHERSHIP_KINDS.indexOf(kind)]!, true));
}

/** Shoots the hull, or a part while the hull is armoured. */
export function wearDown(world: GalagaWorld, mothership: Mothership, isEnough: () => boolean) {
  const events = [];
  for (let shots = 0; !isEnough(); shots++) {
    if (shots > 5000) throw new Error(`The ${mothership.kind} was never worn down.`);
    const part = mothership.liveParts.find(({ kind }) => kind !== 'shard');
    events.push(...shoot(world, (mothership.isArmoured && part) || mothership));
  }
  return events;
}

/** Those of the places at which a ship can sit for 25 s, neither moving nor firing. */
export function safeSpots(world: GalagaWorld, xs: readonly number[]) {
  Object.assign(world.field, { enemyShots: [], fighters: [], powerUps: [], bullets: [] });
  world.ship.shield = null;
  const snapshot = world.snapshot();
  return xs.filter((x) => {
    const copy = GalagaWorld.restore(snapshot);
    for (let tick = 0; tick < 1500; tick++) {
      // As by leaning against a tide.
      copy.ship.steerTo(x);
      if (only(step(copy), 'shipDestroyed').length > 0) return false;
    }
    return true;
  });
}
