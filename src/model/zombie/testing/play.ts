import { subtract, type Vector } from '../../core/geometry';
import type { GunKind, WareId, ZombieKind } from '../kinds';
import { zombieRules } from '../rules';
import type { ZombieEvent } from '../ZombieEvent';
import { IDLE, type ZombieInput } from '../ZombieInput';
import { ZombieWorld } from '../ZombieWorld';

type Controls = Partial<ZombieInput>;

export const SAFE = { invincible: true };

export function step(world: ZombieWorld, controls: Controls = {}) {
  return world.step({ ...IDLE, ...controls });
}

export function play(world: ZombieWorld, ticks: number, controls: Controls = {}) {
  return Array.from({ length: ticks }, () => step(world, controls)).flat();
}

/** Plays until something is so, and gives the ticks that it took. */
export function until(world: ZombieWorld, isSo: () => unknown, controls: Controls = {}) {
  let ticks = 0;
  for (; !isSo(); ticks++) {
    if (ticks > 3000) throw new Error(`This never came to be: ${isSo.toString()}`);
    step(world, controls);
  }
  return ticks;
}

export function only<Type extends ZombieEvent['type']>(events: readonly ZombieEvent[], type: Type) {
  return events.filter((event) => event.type === type) as (ZombieEvent & { type: Type })[];
}

/** A world that nothing enters, with the player in the middle. */
export function quiet(mode = 'survival', seed = 1) {
  const world = new ZombieWorld(seed, mode);
  world.spawner.update = () => {};
  world.arena.zombies = [];
  world.player.jumpTo({ x: 0, y: 0 });
  return world;
}

export function holding(gun: GunKind, world = quiet()) {
  world.player.arsenal.guns[gun].isOwned = true;
  step(world, { gun });
  return world;
}

export function put(world: ZombieWorld, kind: ZombieKind, x: number, y = 0) {
  world.spawner.place(kind, { x, y }, world.arena);
  return world.arena.zombies.at(-1)!;
}

export function aimAt(world: ZombieWorld, place: Vector): Controls {
  return { aim: { by: 'pointer', ...subtract(place, world.arena.camera) } };
}

export function openShop(world: ZombieWorld) {
  step(world, { toggleShop: true });
  until(world, () => world.shop.state === 'open');
  return world;
}

export function closeShop(world: ZombieWorld) {
  step(world, { toggleShop: true });
  until(world, () => world.shop.state === 'closed');
}

export function offerOf(world: ZombieWorld, id: WareId) {
  return world.offers.find((offer) => offer.id === id)!;
}

/** The autopilot's run, to its end or until something is so. `alter` changes what it would have done. */
export function autoplay(
  world: ZombieWorld,
  isDone: (world: ZombieWorld) => unknown = () => false,
  alter: (input: ZombieInput) => Controls = () => ({}),
) {
  const pilot = zombieRules.createAutopilot();
  while (world.outcome === 'playing' && !isDone(world)) {
    if (world.arena.ticks > 60 * 60 * 15) throw new Error('The run never ended.');
    const input = pilot.decide(world);
    world.step({ ...input, ...alter(input) });
  }
  return world;
}
