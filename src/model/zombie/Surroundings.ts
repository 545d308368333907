import type { Vector } from '../core/geometry';
import type { NonEmpty } from '../core/NonEmpty';
import type { Random } from '../core/Random';
import type { ModeRules } from './modes';
import type { Player } from './Player';
import type { Bullet } from './weapons/Bullet';
import type { Grenade } from './weapons/Grenade';
import type { Reporter, ZombieEvent } from './ZombieEvent';
import type { Spit } from './zombies/Spit';

/** What a thing in the arena can see and do. */
export interface Surroundings extends Reporter<ZombieEvent> {
  readonly random: Random;
  readonly mode: ModeRules;
  readonly ticks: number;
  readonly players: NonEmpty<Player>;
  readonly camera: Vector;
  readonly zombies: readonly Vector[];
  holds(place: Vector): boolean;
  addBullet(bullet: Bullet): void;
  addGrenade(grenade: Grenade): void;
  addSpit(spit: Spit): void;
}
