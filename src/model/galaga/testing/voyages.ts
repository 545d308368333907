import { BossFighter } from '../fighters/BossFighter';
import type { Fighter } from '../fighters/Fighter';
import { createFighter } from '../fighters/createFighter';
import { GalagaWorld } from '../GalagaWorld';
import type { CraftId, StageKind } from '../kinds';
import type { ModuleId } from '../voyage/modules';
import type { SectorId } from '../voyage/sectors';
import { play, SAFE, step, until } from './play';

/** In a ship with no modules. */
export function practice(sector: SectorId, atMothership = false) {
  return new GalagaWorld(1, 'voyage', 1, 1, {
    departure: { kind: 'practice', sector, atMothership, modules: [] },
  });
}

/** Puts in a stage that sends nothing and never ends, and plays to its start. */
export function beginEmptyStage(world: GalagaWorld, kind: StageKind = 'swarm') {
  const stage = { kind, number: 1, update() {}, isBeaten: () => false };
  Object.assign(world.campaign, { stage, phase: { name: 'intro' }, phaseTicks: 0 });
  until(world, () => world.campaign.phase.name === 'battle');
}

/** A voyage's ship with these modules, under an empty sky. */
export function range(modules: readonly ModuleId[] = [], craft: CraftId = 'dart') {
  const world = new GalagaWorld(1, 'voyage', 1, 1, { crafts: [craft] });
  world.field.setHazard(null);
  for (const module of modules) world.voyage!.loadout.fit(world.field, module);
  beginEmptyStage(world);
  return world;
}

/** A blue fighter that stays where it is put: by default, well above the ship. */
export function dummy(world: GalagaWorld, { x = world.ship.x, y = 100, armour = 0 } = {}): Fighter {
  const fighter = createFighter('blue', null);
  fighter.jumpTo({ x, y });
  fighter.wearArmour(armour);
  world.field.addFighter(fighter);
  return fighter;
}

/** One pull of the trigger, and all that comes of it. */
export function tap(world: GalagaWorld) {
  return [...step(world, { fire: true }), ...until(world, () => world.field.bullets.length === 0, {})];
}

/** A boss takes the ship and carries it home, and the next ship comes. Gives the boss. */
export function capture(world: GalagaWorld) {
  const boss = new BossFighter({ row: 1, column: 4 });
  world.field.addFighter(boss);
  step(world);
  boss.launchToCapture(world.field, world.ship);
  until(world, () => world.field.captive, {});
  until(world, () => world.ship.is('flying'));
  return boss;
}

/** Takes the option in this place. */
export function choose(world: GalagaWorld, point: number) {
  until(world, () => world.choice!.trigger.isArmed);
  return play(world, 1, { ...SAFE, point, fire: true });
}
