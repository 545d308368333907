import type { Body } from '../../core/CollisionDetector';
import { clamp, rotate, stepToward, type Vector } from '../../core/geometry';
import type { HitShape } from '../../core/Sprite';
import { Actor } from '../Actor';
import type { GalagaInput } from '../GalagaInput';
import type { CraftId, PowerUpKind } from '../kinds';
import { Bomb } from '../shots/Bomb';
import { centredOffsets, keepInside, turnToward, UP } from '../space';
import type { ShipSurroundings } from '../Surroundings';
import { BEAM, GEAR, RESCUE, SHIELD, SHIP } from '../tuning';
import { CRAFTS } from './crafts';
import { Gear } from './Gear';
import { Gun } from './Gun';
import type { Player } from './Player';
import { Shield } from './Shield';
import { PLAIN_TRAITS, withAdded, type Traits } from './Traits';

interface ShipState {
  /**
   * `ready`: new on the field, and not yet attacked. `rising`: in a tractor beam. `falling`: let go by one.
   * `captured`: just taken by one. `absent`: lost, and its successor is waiting for the sky to clear, or its
   * player is out.
   */
  readonly name: 'ready' | 'flying' | 'rising' | 'falling' | 'captured' | 'exploding' | 'absent';
}

export class Ship extends Actor<ShipState> {
  readonly gun = new Gun();
  readonly gear = new Gear();
  traits: Traits;
  shield: Shield | null = null;
  /** How many ships fly side by side as this one, with `x` in their middle. */
  hullCount = 1;
  /** How many it had when it was last captured, and so how many a rescue brings back. */
  hullsTaken = 1;
  /** While this lasts nothing can hurt it. */
  graceTicksLeft = 0;

  constructor(
    readonly player: Player,
    readonly craft: CraftId,
    /** Where each of the player's ships appears. */
    readonly home: Vector,
    public bombsLeft: number,
  ) {
    super(home, { name: 'flying' });
    this.traits = withAdded(PLAIN_TRAITS, CRAFTS[craft]);
  }

  get shape(): HitShape {
    return { kind: 'circle', radius: this.traits.hitRadiusPx };
  }

  get isDual(): boolean {
    return this.hullCount === 2;
  }

  get halfWidthPx(): number {
    return (this.hullCount * SHIP.widthPx) / 2;
  }

  /** From left to right. */
  get hulls(): Body[] {
    const { x, y, shape, hullCount } = this;
    return centredOffsets(hullCount, SHIP.widthPx).map((offset) => ({ x: x + offset, y, shape }));
  }

  get isCharged(): boolean {
    return this.traits.chargeDamage > 0 && this.gun.restTicks >= GEAR.chargeTicks;
  }

  get isVisible(): boolean {
    return !this.is('captured', 'exploding', 'absent');
  }

  get isSteerable(): boolean {
    return this.is('ready', 'flying');
  }

  get isArmed(): boolean {
    return this.isSteerable || this.is('rising');
  }

  /** How long its player has still to sit out; null if they are not out. */
  get ticksToComeback(): number | null {
    if (!this.player.isOut) return null;
    return this.player.comebackTicks - (this.is('absent') ? this.stateTicks : 0);
  }

  update(field: ShipSurroundings, input: GalagaInput): void {
    this.age();
    this.graceTicksLeft = Math.max(0, this.graceTicksLeft - 1);
    if (this.isSteerable) {
      this.steerTo(this.x + clamp(input.move, -1, 1) * this.traits.pxPerTick);
      if (input.bomb && field.mode.hasExtras) this.launchBomb(field);
    }
    this.followState(field);
    this.gun.update(field, this, input.fire);
  }

  /** Uses up a tick of the timed power-ups. */
  wear(field: ShipSurroundings): void {
    this.gun.wear(field, this);
    if (this.traits.shieldsLast === 0) this.shield?.wear();
    if (this.shield?.ticksLeft === 0) this.loseShield(field);
  }

  fit(adds: Partial<Traits>): void {
    this.traits = withAdded(this.traits, adds);
  }

  equip(kind: PowerUpKind): void {
    if (kind === 'shield') this.shield = new Shield();
    else if (kind === 'bomb') this.bombsLeft = Math.min(this.traits.bombBays, this.bombsLeft + 1);
    else if (kind === 'lifeboat') this.player.countLifeboat();
    else this.gun.load(kind, this.traits.weaponTicks);
  }

  /** Unless it has a better one. Says whether it did. */
  raiseShield(field: ShipSurroundings, hits: number): boolean {
    if (!this.isSteerable || hits <= (this.shield?.hitsLeft ?? 0)) return false;
    this.shield = new Shield(hits);
    field.emit({ type: 'gearGained', position: this.position, kind: 'shield' }, this);
    return true;
  }

  addHulls({ mode }: ShipSurroundings, count: number): void {
    this.hullCount = Math.min(mode.mostHulls, this.hullCount + count);
    this.steerTo(this.x);
  }

  /** As far as the field's edges allow. */
  steerTo(x: number): void {
    this.x = keepInside(x, this.halfWidthPx);
  }

  takeHit(field: ShipSurroundings, hull: Vector): void {
    const position = { x: hull.x, y: hull.y };
    if (this.shield !== null) {
      this.graceTicksLeft = SHIP.graceTicks;
      this.shield.absorbHit();
      field.emit({ type: 'shieldHit', position, hitsLeft: this.shield.hitsLeft }, this);
      if (this.traits.hasThorns > 0) field.addSlivers(this, position, GEAR.thornAnglesDegrees);
      if (this.shield.hitsLeft === 0) this.loseShield(field);
    } else if (this.hullCount > 1) {
      this.graceTicksLeft = SHIP.graceTicks;
      // The middle of those that are left.
      this.jumpTo({ x: (this.hullCount * this.x - hull.x) / (this.hullCount - 1), y: this.y });
      this.hullCount--;
      field.emit({ type: 'halfDestroyed', position }, this);
    } else if (this.traits.hasFailsafe > 0 && this.bombsLeft >= GEAR.failsafeBombs) {
      this.graceTicksLeft = GEAR.failsafeGraceTicks;
      this.bombsLeft -= GEAR.failsafeBombs;
      field.wipeShots(this);
    } else {
      this.lose('exploding');
      field.emit({ type: 'shipDestroyed', position }, this);
      field.loseShip(this);
    }
  }

  /** Bombs and modules are kept for the next ship; timed power-ups and the chain go with this one. */
  lose(how: 'exploding' | 'captured'): void {
    this.enter({ name: how });
    this.heading = UP;
    this.shield = null;
    this.gun.load('plain');
    this.player.chain.break();
    if (how === 'captured') this.hullsTaken = this.hullCount;
    this.hullCount = 1;
  }

  appear(field: ShipSurroundings, hullCount = 1): void {
    this.hullCount = hullCount;
    this.bombsLeft = Math.max(this.bombsLeft, field.mode.leastBombs);
    this.jumpTo(this.home);
    this.enter({ name: 'ready' });
    field.emit({ type: 'shipReady', position: this.position }, this);
  }

  /** Gives a player who is out one more ship. */
  comeBack(field: ShipSurroundings): void {
    this.player.comeBack();
    field.emit({ type: 'playerBack', position: this.home }, this);
  }

  dockWith(field: ShipSurroundings, other: Vector): void {
    const { hullCount, hullsTaken } = this;
    const middleX = (hullCount * this.x + hullsTaken * other.x) / (hullCount + hullsTaken);
    this.addHulls(field, hullsTaken);
    this.steerTo(middleX);
    this.jumpTo(this.position);
    if (this.traits.shieldsOnDocking > 0) this.raiseShield(field, SHIELD.hits);
  }

  private followState(field: ShipSurroundings): void {
    switch (this.state.name) {
      case 'ready':
        if (this.stateTicks >= SHIP.readyTicks) this.enter({ name: 'flying' });
        break;
      case 'rising':
        this.heading = rotate(UP, this.stateTicks * BEAM.spinDegreesPerTick);
        break;
      case 'falling':
        this.fall();
        break;
      case 'captured':
      case 'exploding':
        if (this.stateTicks >= SHIP.explodeTicks) this.leave(field);
        break;
      case 'absent':
        if (this.ticksToComeback === 0) this.comeBack(field);
        if (!this.player.isOut && field.isClearFor(this) && !field.isStandInComing(this)) this.appear(field);
        break;
      case 'flying':
        break;
    }
  }

  private leave(field: ShipSurroundings): void {
    this.enter({ name: 'absent' });
    if (this.player.isOut) field.emit({ type: 'playerOut', position: this.home }, this);
  }

  private fall(): void {
    this.heading = turnToward(this.heading, UP, BEAM.spinDegreesPerTick);
    this.moveTo(stepToward(this, { x: this.x, y: SHIP.y }, RESCUE.pxPerTick));
    if (this.y < SHIP.y) return;
    this.heading = UP;
    this.graceTicksLeft = SHIP.graceTicks;
    this.enter({ name: 'flying' });
  }

  private launchBomb(field: ShipSurroundings): void {
    if (this.bombsLeft === 0) {
      field.emit({ type: 'bombRefused' }, this);
      return;
    }
    this.bombsLeft--;
    for (const degrees of centredOffsets(this.traits.bombsPerLaunch, GEAR.clusterStepDegrees))
      field.addBomb(new Bomb(this, degrees === 0 ? UP : rotate(UP, degrees)));
    if (this.traits.bombsPulse > 0) field.wipeShots(this);
    field.emit({ type: 'bombLaunched', position: this.position }, this);
  }

  private loseShield(field: ShipSurroundings): void {
    this.shield = null;
    field.emit({ type: 'shieldLost', position: this.position }, this);
  }
}
