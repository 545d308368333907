import { subtract, type Vector } from '../../core/geometry';
import { helpersFor, SAFE } from '../../core/testing/helpersFor';
import type { GunKind, WareId, ZombieKind } from '../kinds';
import { zombieRules } from '../rules';
import type { ZombieEvent } from '../ZombieEvent';
import { IDLE, type ZombieInput } from '../ZombieInput';
import { ZombieWorld } from '../ZombieWorld';

type Controls = Partial<ZombieInput>;

const { step, play, only, ticksUntil } = helpersFor<ZombieInput, ZombieEvent>(IDLE);
export { only, play, SAFE, step };

/** Plays until something is so, and gives the ticks that it took. */
export function until(world: ZombieWorld, isSo: () => unknown, controls: Controls = {}) {
  return ticksUntil(world, isSo, controls).length;
}

/** A world that nothing enters, with the player in the middle. */
export function quiet(mode = 'survival', seed = 1, seats: 1 | 2 = 1) {
  const world = new ZombieWorld(seed, mode, undefined, seats);
  world.spawner.update = () => {};
  world.arena.zombies = [];
  world.player.jumpTo({ x: 0, y: 0 });
  return world;
}

/** A quiet world for two, who stand 200 px apart. */
export function quietForTwo(mode = 'survival') {
  const world = quiet(mode, 1, 2);
  const [one, two] = [world.player, world.arena.players[1]!];
  one.jumpTo({ x: -100, y: 0 });
  two.jumpTo({ x: 100, y: 0 });
  return { world, one, two };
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
  return world.customer.offers.find((offer) => offer.id === id)!;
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
