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
import type { Team } from './ship/Team';
import type { Bomb } from './shots/Bomb';
import type { Bullet } from './shots/Bullet';
import type { EnemyShot } from './shots/EnemyShot';
import type { Target } from './shots/Target';
import type { Difficulty } from './stages/difficulty';
import type { Stats } from './Stats';

/** What a player's ship can see and do on the battlefield. */
export interface ShipSurroundings {
  readonly mode: ModeRules;
  readonly bullets: readonly Bullet[];
  /** Whether a lost ship's successor may appear now. */
  isClearFor(ship: Ship): boolean;
  /** A rescued ship is on its way to stand in for this lost one. */
  isStandInComing(ship: Ship): boolean;
  addBullets(volley: readonly Bullet[]): void;
  addBomb(bomb: Bomb): void;
  /** One for each angle from straight up. */
  addSlivers(owner: Ship, from: Vector, anglesDegrees: readonly number[]): void;
  /** Destroys every enemy shot. */
  wipeShots(by: Ship): void;
  loseShip(ship: Ship): void;
  emit(event: GalagaEvent, about?: Ship): void;
}

export interface Credit {
  readonly points: number;
  /** It paid extra for being made at close range. */
  readonly close: boolean;
}

/** What an enemy, a shot or a power-up can see and do on the battlefield. */
export interface Surroundings extends Pick<ShipSurroundings, 'mode' | 'addSlivers'> {
  readonly random: Random;
  readonly difficulty: Difficulty;
  readonly stats: Pick<Stats, 'countHit' | 'countFighter' | 'countMothership'>;
  readonly formation: Pick<Formation, 'placeOf'>;
  readonly team: Team;
  readonly isShipInvincible: boolean;
  readonly captive: CapturedShip | undefined;
  readonly enemyShots: readonly EnemyShot[];
  readonly liveEnemyShots: readonly EnemyShot[];
  /** The fighters that a module may turn on by itself: never a captive, nor its captor at rest. */
  readonly quarry: readonly Fighter[];
  craftTouching(body: Body): Target[];
  addFighter(fighter: Fighter): void;
  addRescue(rescue: RescuedShip, rescuer: Ship): void;
  fireAtShip(volley: readonly EnemyShot[]): void;
  drop(kind: PowerUpKind, from: Vector): void;
  /** A captive has flown off, and will be back with the next swarm. */
  noteCaptiveAway(owner: Ship): void;
  destroyEnemies(by: Ship): void;
  /** Adds a kill to a ship's chain, and says what it pays. */
  creditKill(points: number, position: Vector, by: Ship): Credit;
  award(points: number, to: Ship): void;
  emit(event: GalagaEvent, about?: Ship): void;
}
