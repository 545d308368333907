import type { Vector } from '../../core/geometry';
import type { NonEmpty } from '../../core/NonEmpty';
import type { Random } from '../../core/Random';
import type { Reporter } from '../ZombieEvent';
import type { Barrel } from './arms/Barrel';
import type { Bomb } from './arms/Bomb';
import type { Flames } from './arms/Flames';
import type { Gadget } from './arms/Gadget';
import type { Round } from './arms/Round';
import type { EscapeEvent } from './EscapeEvent';
import type { UndeadKind } from './kinds';
import type { FloorPlan } from './places/FloorPlan';
import type { Survivor } from './Survivor';
import type { Crowd } from './undead/Crowd';
import type { Missile } from './undead/Missile';
import type { Undead } from './undead/Undead';

/** What a thing in a wave can see and do. */
export interface Surroundings extends Reporter<EscapeEvent> {
  readonly random: Random;
  readonly plan: FloorPlan;
  /** Since the wave began. */
  readonly ticks: number;
  readonly players: NonEmpty<Survivor>;
  readonly camera: Vector;
  /** Those above ground. */
  readonly zombies: readonly Undead[];
  readonly crowd: Crowd;
  readonly barrels: readonly Barrel[];
  /** Multiplies all harm that is not a gun's. */
  readonly power: number;
  /** Multiplies the time for which an attack is signalled. */
  readonly warning: number;
  /** Less than 0 while the wave is within its time. */
  readonly overtimeTicks: number;
  /** Multiplies every zombie's speed. */
  readonly pace: number;
  addRound(round: Round): void;
  addBomb(bomb: Bomb): void;
  addFlames(flames: Flames): void;
  addGadget(gadget: Gadget): void;
  addMissile(missile: Missile): void;
  summon(kind: UndeadKind, near: Vector, count: number): void;
  reward(killer: Survivor, victim: Undead): void;
}
