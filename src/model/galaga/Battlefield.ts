import { CollisionDetector, type Body } from '../core/CollisionDetector';
import type { Vector } from '../core/geometry';
import { Random } from '../core/Random';
import { CapturedShip } from './fighters/CapturedShip';
import type { Fighter } from './fighters/Fighter';
import { Formation } from './fighters/Formation';
import type { GalagaEvent } from './GalagaEvent';
import type { GalagaInput } from './GalagaInput';
import type { PowerUpKind } from './kinds';
import type { ModeRules } from './modes';
import type { Mothership } from './motherships/Mothership';
import { Scoreboard } from './Scoreboard';
import { PowerUp } from './ship/PowerUp';
import type { RescuedShip } from './ship/RescuedShip';
import { Ship } from './ship/Ship';
import { strikeShip } from './ship/strikeShip';
import type { Bomb } from './shots/Bomb';
import type { Bullet } from './shots/Bullet';
import type { EnemyShot } from './shots/EnemyShot';
import type { Target } from './shots/Target';
import { keepInside } from './space';
import { difficultyOf, type Difficulty } from './stages/difficulty';
import { BOMB, FIGHTER, POWER_UP } from './tuning';

/** Everything in play. Each thing on it is handed the battlefield when it acts, and finds the others here. */
export class Battlefield {
  readonly random: Random;
  readonly scoreboard = new Scoreboard();
  readonly ship: Ship;
  difficulty: Difficulty = difficultyOf(1);
  formation = new Formation();
  /** Replaced rather than changed, so a loop over it is safe while fighters come and go. */
  fighters: readonly Fighter[] = [];
  mothership: Mothership | null = null;
  rescue: RescuedShip | null = null;
  bullets: Bullet[] = [];
  bombs: Bomb[] = [];
  enemyShots: EnemyShot[] = [];
  powerUps: PowerUp[] = [];
  /** A captive has flown off, and will be back with the next swarm. */
  isCaptiveAway = false;
  isShipInvincible = false;
  private readonly events: GalagaEvent[] = [];

  constructor(
    seed: number,
    readonly mode: ModeRules,
  ) {
    this.random = new Random(seed);
    this.ship = new Ship(mode.hasExtras ? BOMB.atStart : 0);
  }

  get captive(): CapturedShip | undefined {
    return this.fighters.find((fighter) => fighter instanceof CapturedShip);
  }

  get liveEnemyShots(): EnemyShot[] {
    return this.enemyShots.filter((shot) => shot.isLive);
  }

  /** Nothing is on its way down, so a new ship can appear safely. */
  get isCalm(): boolean {
    return (
      this.enemyShots.length === 0 &&
      this.fighters.every((fighter) => !fighter.isFlying) &&
      (this.mothership?.attack ?? null) === null
    );
  }

  /** The player's shots land before the ship is struck, so a kill on the ship's last tick still counts. */
  update(input: GalagaInput): void {
    this.isShipInvincible = input.invincible === true;
    this.ship.update(this, input);
    this.rescue?.update(this);
    this.mothership?.update(this);
    for (const fighter of this.fighters) fighter.update(this);
    for (const bullet of this.bullets) bullet.update(this);
    for (const bomb of this.bombs) bomb.update(this);
    for (const shot of this.liveEnemyShots) shot.update(this);
    for (const powerUp of this.powerUps) powerUp.update(this);
    strikeShip(this);

    this.bullets = this.bullets.filter((bullet) => bullet.isLive);
    this.bombs = this.bombs.filter((bomb) => bomb.isLive);
    this.enemyShots = this.liveEnemyShots;
    this.powerUps = this.powerUps.filter((powerUp) => powerUp.isLive);
  }

  fightersTouching(body: Body): Fighter[] {
    // Comparing heights first spares nearly every fighter the full test.
    const reachPx =
      (body.shape.kind === 'box' ? body.shape.height / 2 : body.shape.radius) + FIGHTER.hitRadiusPx;
    const level = this.fighters.filter((fighter) => Math.abs(fighter.y - body.y) < reachPx);
    return CollisionDetector.allTouching(body, level);
  }

  /** Fighters, and a mothership's parts and hull. */
  craftTouching(body: Body): Target[] {
    return [
      ...this.fightersTouching(body),
      ...CollisionDetector.allTouching(body, this.mothership?.targets ?? []),
    ];
  }

  add(fighter: Fighter): void {
    this.fighters = [...this.fighters, fighter];
  }

  remove(fighter: Fighter): void {
    this.fighters = this.fighters.filter((other) => other !== fighter);
  }

  /** One volley makes one sound, however many shots it has. */
  fireAtShip(volley: readonly EnemyShot[]): void {
    this.enemyShots.push(...volley);
    const [first] = volley;
    if (first !== undefined) this.emit({ type: 'enemyFired', position: first.position, kind: first.kind });
  }

  drop(kind: PowerUpKind, from: Vector): void {
    const position = { x: keepInside(from.x, POWER_UP.hitRadiusPx), y: from.y };
    this.powerUps.push(new PowerUp(kind, position));
    this.emit({ type: 'powerUpDropped', position, kind });
  }

  award(points: number): void {
    if (this.scoreboard.add(points)) this.emit({ type: 'extraShip' });
  }

  emit(event: GalagaEvent): void {
    this.events.push(event);
  }

  takeEvents(): GalagaEvent[] {
    return this.events.splice(0);
  }
}
