import { CollisionDetector, type Body } from '../core/CollisionDetector';
import { withoutGone } from '../core/Entity';
import { EventQueue } from '../core/EventQueue';
import { distance, rotate, type Vector } from '../core/geometry';
import { Random } from '../core/Random';
import { inputOfSeat } from '../core/seats';
import { CapturedShip } from './fighters/CapturedShip';
import type { Fighter } from './fighters/Fighter';
import { Formation } from './fighters/Formation';
import type { GalagaEvent } from './GalagaEvent';
import { IDLE_INPUT, type GalagaInput } from './GalagaInput';
import type { PowerUpKind } from './kinds';
import type { ModeRules } from './modes';
import type { Mothership } from './motherships/Mothership';
import { PowerUp } from './ship/PowerUp';
import type { RescuedShip } from './ship/RescuedShip';
import type { Ship } from './ship/Ship';
import { strikeShip } from './ship/strikeShip';
import { Team, type Crew } from './ship/Team';
import type { Bomb } from './shots/Bomb';
import { Bullet } from './shots/Bullet';
import type { EnemyShot } from './shots/EnemyShot';
import type { Target } from './shots/Target';
import { isOffScreen, keepInside, UP } from './space';
import { difficultyOf, type Difficulty } from './stages/difficulty';
import { Stats } from './Stats';
import type { Credit, ShipSurroundings, Surroundings } from './Surroundings';
import { BEAM, CHAIN, FIGHTER, POWER_UP, TEAM } from './tuning';
import type { AnyHazard } from './voyage/hazards/createHazard';

/** Everything that is in play, and the order in which it acts. */
export class Battlefield implements Surroundings, ShipSurroundings {
  readonly random: Random;
  readonly events = new EventQueue<GalagaEvent>();
  readonly stats = new Stats();
  readonly team: Team;
  difficulty: Difficulty = difficultyOf(1);
  formation = new Formation();
  /** Replaced rather than changed, so a fighter that comes during a tick first moves on the next. */
  fighters: readonly Fighter[] = [];
  mothership: Mothership | null = null;
  hazard: AnyHazard | null = null;
  rescue: RescuedShip | null = null;
  bullets: Bullet[] = [];
  bombs: Bomb[] = [];
  enemyShots: EnemyShot[] = [];
  powerUps: PowerUp[] = [];
  /** Whose captured ship has flown off, to come back with the next swarm. */
  ownerOfCaptiveAway: Ship | null = null;
  isShipInvincible = false;

  constructor(
    seed: number,
    readonly mode: ModeRules,
    crew: Crew,
  ) {
    this.random = new Random(seed);
    this.team = new Team(mode, crew, this.random);
  }

  get captive(): CapturedShip | undefined {
    return this.fighters.find(
      (fighter): fighter is CapturedShip => fighter instanceof CapturedShip && !fighter.isGone,
    );
  }

  get quarry(): Fighter[] {
    const { captive } = this;
    const isSpared = (fighter: Fighter): boolean =>
      fighter === captive || (fighter === captive?.captor && !fighter.isFlying);
    return this.fighters.filter((fighter) => !fighter.isGone && !isSpared(fighter) && !isOffScreen(fighter));
  }

  /** There is something to shoot at. */
  get isUnderAttack(): boolean {
    return this.fighters.length > 0 || this.mothership?.is('arriving', 'dying') === false;
  }

  get liveEnemyShots(): EnemyShot[] {
    return withoutGone(this.enemyShots);
  }

  /** Nothing is on its way down, so a new ship can appear safely. */
  get isCalm(): boolean {
    return (
      this.enemyShots.length === 0 &&
      this.fighters.every((fighter) => !fighter.isFlying) &&
      (this.mothership?.attack ?? null) === null
    );
  }

  /** The players' shots land before a ship is struck, so a kill on a ship's last tick still counts. */
  update(input: GalagaInput): void {
    this.isShipInvincible = input.invincible === true;
    const { ships } = this.team;
    for (const ship of ships) ship.update(this, inputOfSeat(input, ship.player.seat, IDLE_INPUT));
    this.rescue?.update(this);
    if (this.rescue?.isGone === true) this.rescue = null;
    this.mothership?.update(this);
    if (this.mothership?.isGone === true) this.mothership = null;
    for (const fighter of this.fighters) fighter.update(this);
    for (const bullet of this.bullets) bullet.update(this);
    for (const bomb of this.bombs) bomb.update(this);
    for (const shot of this.liveEnemyShots) shot.update(this);
    for (const powerUp of this.powerUps) powerUp.update(this);
    this.hazard?.update(this);
    for (const ship of ships) strikeShip(this, ship);
    this.removeGone();
  }

  removeGone(): void {
    this.fighters = withoutGone(this.fighters);
    this.bullets = withoutGone(this.bullets);
    this.bombs = withoutGone(this.bombs);
    this.enemyShots = withoutGone(this.enemyShots);
    this.powerUps = withoutGone(this.powerUps);
  }

  /** The enemy never lets up while a partner is on the field, so then there is no calm to wait for. */
  isClearFor(ship: Ship): boolean {
    return this.team.partnerOf(ship)?.isVisible === true || this.isCalm;
  }

  isStandInComing(ship: Ship): boolean {
    return this.rescue?.owner === ship && this.rescue.purpose === 'replace';
  }

  fightersTouching(body: Body): Fighter[] {
    // Comparing heights first spares nearly every fighter the full test.
    const reachPx =
      (body.shape.kind === 'box' ? body.shape.height / 2 : body.shape.radius) + FIGHTER.largeHitRadiusPx;
    const level = this.fighters.filter((fighter) => Math.abs(fighter.y - body.y) < reachPx);
    return CollisionDetector.allTouching(body, withoutGone(level));
  }

  /** Fighters, and a mothership's parts and hull. */
  craftTouching(body: Body): Target[] {
    return [
      ...this.fightersTouching(body),
      ...CollisionDetector.allTouching(body, this.mothership?.targets ?? []),
    ];
  }

  setDifficulty(difficulty: Difficulty): void {
    this.difficulty = difficulty;
  }

  setHazard(hazard: AnyHazard | null): void {
    this.hazard = hazard;
  }

  resetFormation(): void {
    this.formation = new Formation();
  }

  addFighter(fighter: Fighter): void {
    this.fighters = [...this.fighters, fighter];
  }

  addMothership(mothership: Mothership): void {
    this.mothership = mothership;
    this.emit({ type: 'mothershipArrived', position: mothership.position, kind: mothership.kind });
  }

  /** A freed ship always goes to its owner, and is their way back in if they are out of a run that goes on. */
  addRescue(rescue: RescuedShip, rescuer: Ship): void {
    const { owner, position } = rescue;
    this.rescue = rescue;
    this.emit({ type: 'rescueStarted', position }, owner);
    if (owner.player.isOut && this.team.lives > 0) {
      owner.player.regainLife();
      rescue.standIn();
    }
    if (rescuer !== owner) this.rewardRescuer(rescuer);
  }

  addBullets(volley: readonly Bullet[]): void {
    this.bullets.push(...volley);
    this.stats.countShots(volley.length);
  }

  addSlivers(owner: Ship, from: Vector, anglesDegrees: readonly number[]): void {
    // A new list, so that those thrown off by a hit first move on the next tick.
    const slivers = anglesDegrees.map((degrees) => new Bullet(owner, 'sliver', from, rotate(UP, degrees)));
    this.bullets = [...this.bullets, ...slivers];
  }

  wipeShots(by: Ship): void {
    this.emit({ type: 'pulseFired', position: by.position }, by);
    for (const shot of this.liveEnemyShots) shot.takeHit(this);
  }

  addBomb(bomb: Bomb): void {
    this.bombs.push(bomb);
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

  noteCaptiveAway(owner: Ship): void {
    this.ownerOfCaptiveAway = owner;
  }

  /** If a captive has flown off, this boss tows it back in. */
  returnCaptive(boss: Fighter): void {
    if (this.ownerOfCaptiveAway === null) return;
    this.addFighter(new CapturedShip(this.ownerOfCaptiveAway, boss, -BEAM.towGapPx));
    this.ownerOfCaptiveAway = null;
  }

  /** Every fighter, and every shot at the ship. */
  destroyEnemies(by: Ship): void {
    for (const fighter of withoutGone(this.fighters)) fighter.takeHit(this, fighter.health, by);
    for (const shot of this.liveEnemyShots) shot.takeHit(this);
  }

  /** It costs a life, unless a rescued ship can stand in. */
  loseShip(ship: Ship): void {
    if (this.rescue?.owner === ship && this.rescue.purpose === 'dock') this.rescue.standIn();
    else ship.player.loseLife();
  }

  /** What pays nothing adds nothing to a chain either, so nothing can be farmed. */
  creditKill(points: number, position: Vector, by: Ship): Credit {
    if (!this.mode.hasChain || points === 0) return { points, close: false };
    const { chain } = by.player;
    const close = distance(position, by) < CHAIN.closePx;
    const paid = points * chain.multiplier * (close ? CHAIN.closeFactor : 1);
    if (chain.countKill()) this.emit({ type: 'chainRose', multiplier: chain.multiplier }, by);
    by.gear.salvageKill(this, by);
    return { points: paid, close };
  }

  award(points: number, to: Ship): void {
    if (to.player.addPoints(points)) this.emit({ type: 'extraShip' }, to);
  }

  emit(event: GalagaEvent, about?: Ship): void {
    this.events.emit(about !== undefined && this.team.isPair ? { ...event, seat: about.player.seat } : event);
  }

  private rewardRescuer(rescuer: Ship): void {
    const points = TEAM.rescuePoints;
    rescuer.player.countRescue();
    if (rescuer.isVisible) rescuer.equip('shield');
    this.emit({ type: 'partnerRescued', position: rescuer.position, points }, rescuer);
    this.award(points, rescuer);
  }
}
