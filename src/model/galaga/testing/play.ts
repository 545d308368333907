import type { Vector } from '../../core/geometry';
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

type Controls = Partial<GalagaInput> | (() => Partial<GalagaInput>);

export const SAFE = { invincible: true };

export function step(world: GalagaWorld, controls: Controls = {}) {
  return world.step({
    ...galagaRules.idleInput,
    ...(typeof controls === 'function' ? controls() : controls),
  });
}

export function play(world: GalagaWorld, ticks: number, controls: Controls = {}) {
  return Array.from({ length: ticks }, () => step(world, controls)).flat();
}

/** Plays until something is so, which it checks once before every tick. */
export function until(world: GalagaWorld, isSo: () => unknown, controls: Controls = SAFE) {
  const events: GalagaEvent[] = [];
  for (let ticks = 0; !isSo(); ticks++) {
    if (ticks > 12_000) throw new Error(`This never came to be: ${isSo.toString()}`);
    events.push(...step(world, controls));
  }
  return events;
}

export function only<Type extends GalagaEvent['type']>(events: readonly GalagaEvent[], type: Type) {
  return events.filter((event): event is Extract<GalagaEvent, { type: Type }> => event.type === type);
}

export function toward(world: GalagaWorld, x: number) {
  return Math.max(-1, Math.min(1, Math.round((8 * (x - world.ship.x)) / SHIP_SPEED_PX_PER_TICK) / 8));
}

/** A world whose swarm has just finished flying in. */
export function formed(stage = 1, mode = 'classic', seed = 1) {
  const world = new GalagaWorld(seed, mode, stage);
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
export function shoot(world: GalagaWorld, place: Vector, controls: Controls = SAFE) {
  world.field.bullets.push(new Bullet('plain', { x: place.x, y: place.y + GUN.shotPxPerTick }, UP));
  return step(world, controls);
}

export function destroy(world: GalagaWorld, fighter: Fighter, controls: Controls = SAFE) {
  const events: GalagaEvent[] = [];
  for (let shots = 0; shots < 20 && fighter.health > 0; shots++)
    events.push(...shoot(world, fighter, controls));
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
