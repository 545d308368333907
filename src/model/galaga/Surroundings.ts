import type { Body } from '../core/CollisionDetector';
import type { Vector } from '../core/geometry';
import type { Random } from '../core/Random';
import type { CapturedShip } from './fighters/CapturedShip';
import type { Fighter } from './fighters/Fighter';
import type { Formation } from './fighters/Formation';
import type { GalagaEvent } from './GalagaEvent';
import type { PowerUpKind } from './kinds';
import type { ModeRules } from './modes';
import type { RescuedShip } from './ship/RescuedShip';
import type { Ship } from './ship/Ship';
import type { Bomb } from './shots/Bomb';
import type { Bullet } from './shots/Bullet';
import type { EnemyShot } from './shots/EnemyShot';
import type { Target } from './shots/Target';
import type { Difficulty } from './stages/difficulty';
import type { Stats } from './Stats';

/** What the player's ship can see and do on the battlefield. */
export interface ShipSurroundings {
  readonly mode: ModeRules;
  readonly ship: Readonly<Ship>;
  readonly bullets: readonly Bullet[];
  /** Nothing is on its way down. */
  readonly isCalm: boolean;
  /** A rescued ship is on its way to stand in for a lost one. */
  readonly isStandInComing: boolean;
  addBullets(volley: readonly Bullet[]): void;
  addBomb(bomb: Bomb): void;
  loseShip(): void;
  emit(event: GalagaEvent): void;
}

/** What an enemy, a shot or a power-up can see and do on the battlefield. */
export interface Surroundings {
  readonly random: Random;
  readonly difficulty: Difficulty;
  readonly stats: Pick<Stats, 'countHit' | 'countFighter' | 'countMothership' | 'loseLife'>;
  readonly formation: Pick<Formation, 'placeOf'>;
  readonly ship: Readonly<Ship>;
  readonly isShipInvincible: boolean;
  readonly captive: CapturedShip | undefined;
  readonly liveEnemyShots: readonly EnemyShot[];
  craftTouching(body: Body): Target[];
  addFighter(fighter: Fighter): void;
  addRescue(ship: RescuedShip): void;
  fireAtShip(volley: readonly EnemyShot[]): void;
  drop(kind: PowerUpKind, from: Vector): void;
  /** A captive has flown off, and will be back with the next swarm. */
  noteCaptiveAway(): void;
  destroyEnemies(): void;
  award(points: number): void;
  emit(event: GalagaEvent): void;
}
