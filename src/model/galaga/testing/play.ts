import { clamp, type Vector } from '../../core/geometry';
import { helpersFor, SAFE, type Controls as AnyControls } from '../../core/testing/helpersFor';
import type { Fighter } from '../fighters/Fighter';
import type { GalagaEvent } from '../GalagaEvent';
import type { GalagaInput } from '../GalagaInput';
import { GalagaWorld } from '../GalagaWorld';
import type { FighterKind, PowerUpKind } from '../kinds';
import { galagaRules } from '../rules';
import { PowerUp } from '../ship/PowerUp';
import { Bullet } from '../shots/Bullet';
import { EnemyShot } from '../shots/EnemyShot';
import { DOWN, UP } from '../space';
import { GUN, SHIP_SPEED_PX_PER_TICK } from '../tuning';

type Controls = AnyControls<GalagaInput>;

const { step, play, only, ticksUntil } = helpersFor<GalagaInput, GalagaEvent>(galagaRules.idleInput);
export { only, play, SAFE, step };

/** Plays until something is so, and gives all that happened. */
export function until(world: GalagaWorld, isSo: () => unknown, controls: Controls = SAFE) {
  return ticksUntil(world, isSo, controls).flat();
}

export function toward(world: GalagaWorld, x: number) {
  return clamp(Math.round((8 * (x - world.ship.x)) / SHIP_SPEED_PX_PER_TICK) / 8, -1, 1);
}

/** A world whose swarm has just finished flying in. */
export function formed(stage = 1, mode = 'classic', seed = 1, seats: 1 | 2 = 1) {
  const world = new GalagaWorld(seed, mode, stage, seats);
  const { field } = world;
  until(world, () => field.fighters.length >= 40);
  until(world, () => field.fighters.every((fighter) => !fighter.is('entering', 'joining')));
  return world;
}

export function ofKind(world: GalagaWorld, kind: FighterKind) {
  return world.field.fighters.filter((fighter) => fighter.kind === kind);
}

export function keepOnly(world: GalagaWorld, fighters: readonly Fighter[]) {
  world.field.fighters = fighters;
}

/** Waits for a fighter, and gives it. */
export function waitFor(
  world: GalagaWorld,
  matches: (fighter: Fighter) => boolean,
  controls: Controls = SAFE,
) {
  until(world, () => world.field.fighters.some(matches), controls);
  return world.field.fighters.find(matches)!;
}

/** Plays one tick in which a bullet arrives at the place. */
export function shoot(world: GalagaWorld, place: Vector, controls: Controls = SAFE, by = world.ship) {
  world.field.bullets.push(new Bullet(by, 'plain', { x: place.x, y: place.y + GUN.shotPxPerTick }, UP));
  return step(world, controls);
}

export function destroy(world: GalagaWorld, fighter: Fighter, controls: Controls = SAFE, by = world.ship) {
  const events: GalagaEvent[] = [];
  for (let shots = 0; shots < 20 && fighter.health > 0; shots++)
    events.push(...shoot(world, fighter, controls, by));
  return events;
}

/** What the fighter paid when it was shot down. */
export function worthOf(world: GalagaWorld, fighter: Fighter) {
  const before = world.score;
  destroy(world, fighter);
  return world.score - before;
}

/** Plays one tick in which a pellet arrives at the ship, or at one of its halves. */
export function hitShip(world: GalagaWorld, hull: Vector = world.ship, controls: Controls = {}) {
  world.field.enemyShots.push(new EnemyShot('pellet', hull, DOWN, 1));
  return step(world, controls);
}

export function collect(world: GalagaWorld, kind: PowerUpKind) {
  world.field.powerUps.push(new PowerUp(kind, world.ship));
  return step(world, SAFE);
}
