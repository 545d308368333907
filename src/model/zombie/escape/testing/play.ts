import { subtract, type Vector } from '../../../core/geometry';
import type { Difficulty } from '../../../core/RunOptions';
import { helpersFor, SAFE } from '../../../core/testing/helpersFor';
import type { GunKind } from '../../kinds';
import { IDLE, type ZombieInput } from '../../ZombieInput';
import type { EscapeEvent } from '../EscapeEvent';
import { EscapeWorld } from '../EscapeWorld';
import type { PerkId, SurvivorId, UndeadKind } from '../kinds';

const { step, play, only, ticksUntil } = helpersFor<ZombieInput, EscapeEvent>(IDLE);
export { only, play, SAFE, step, ticksUntil };

interface Setup {
  readonly wave?: number;
  readonly perks?: readonly PerkId[];
  readonly gun?: GunKind;
  readonly crew?: readonly [SurvivorId, ...SurvivorId[]];
  readonly difficulty?: Difficulty;
  readonly seed?: number;
}

export function atWave({
  wave = 1,
  perks = [],
  gun,
  crew = ['courier'],
  difficulty = 'normal',
  seed = 1,
}: Setup = {}) {
  const world = new EscapeWorld(seed, difficulty, crew);
  for (const perk of perks) world.player.takePerk(perk);
  if (gun !== undefined) world.player.arsenal.guns[gun].acquire();
  if (gun !== undefined) world.player.arsenal.choose(gun, world.player, world.arena);
  world.beginWave(wave);
  return world;
}

/**
 * A wave that nothing enters, with no barrels. In the first, the player stands at (-60, 84) on a clear stretch of road,
 * which runs 400 px to the east and 270 to the west. The bus is 36 px below.
 */
export function quiet(setup: Setup = {}) {
  const world = atWave(setup);
  world.arena.spawner.update = () => [];
  world.arena.barrels = [];
  if (world.level === 1) world.player.jumpTo({ x: -60, y: 84 });
  return world;
}

/** A zombie this far from the player. */
export function put(world: EscapeWorld, kind: UndeadKind, x: number, y = 0) {
  const position = { x: world.player.x + x, y: world.player.y + y };
  return world.arena.place({ kind, position, isMarked: false, stride: 1 });
}

/** One that stands still, and takes a lot of killing. */
export function dummy(world: EscapeWorld, x: number, y = 0, health = 1000) {
  return Object.assign(put(world, 'normal', x, y), { pxPerTick: 0, weight: 1e9, health, fullHealth: health });
}

export function harmTo({ fullHealth, health }: { fullHealth: number; health: number }) {
  return fullHealth - health;
}

export function aimAt(world: EscapeWorld, place: Vector): Partial<ZombieInput> {
  return { aim: { by: 'pointer', ...subtract(place, world.arena.camera) } };
}

/** One shot to the east, and time for it to land. */
export function fireOnce(world: EscapeWorld, ticks = 40) {
  return [...step(world, { fire: true }), ...play(world, ticks)];
}

/** Skips the rest of a wave's fighting, and waits for the shop. */
export function toShop(world: EscapeWorld, cash = 0) {
  world.tasks = world.tasks.slice(-1);
  world.task!.done = world.task!.target;
  for (const { stats } of world.players) stats.earn(cash);
  ticksUntil(world, () => world.phase === 'shopping');
  return world;
}
