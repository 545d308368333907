import type { Body } from '../../core/CollisionDetector';
import { clamp, rotate, stepToward, type Vector } from '../../core/geometry';
import type { HitShape } from '../../core/Sprite';
import { Actor } from '../Actor';
import type { GalagaInput } from '../GalagaInput';
import type { PowerUpKind } from '../kinds';
import { Bomb } from '../shots/Bomb';
import { keepInside, turnToward, UP } from '../space';
import type { ShipSurroundings } from '../Surroundings';
import { BEAM, BOMB, RESCUE, SHIP, SHIP_SPEED_PX_PER_TICK } from '../tuning';
import { Gun } from './Gun';
import type { Player } from './Player';
import { Shield } from './Shield';

interface ShipState {
  /**
   * `ready`: new on the field, and not yet attacked. `rising`: in a tractor beam. `falling`: let go by one.
   * `captured`: just taken by one. `absent`: lost, and its successor is waiting for the sky to clear, or its
   * player is out.
   */
  readonly name: 'ready' | 'flying' | 'rising' | 'falling' | 'captured' | 'exploding' | 'absent';
}

const SHAPE: HitShape = { kind: 'circle', radius: SHIP.hitRadiusPx };

export class Ship extends Actor<ShipState> {
  readonly gun = new Gun();
  shield: Shield | null = null;
  /** Two ships side by side, with `x` between them. */
  isDual = false;
  /** While this lasts nothing can hurt it. */
  graceTicksLeft = 0;

  constructor(
    readonly player: Player,
    /** Where each of the player's ships appears. */
    readonly home: Vector,
    public bombsLeft: number,
  ) {
    super(home, { name: 'flying' });
  }

  get shape(): HitShape {
    return SHAPE;
  }

  /** One hull, or the two of a dual ship. */
  get hulls(): Body[] {
    const offsets = this.isDual ? [-SHIP.widthPx / 2, SHIP.widthPx / 2] : [0];
    return offsets.map((offset) => ({ x: this.x + offset, y: this.y, shape: SHAPE }));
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
      this.steerTo(this.x + clamp(input.move, -1, 1) * SHIP_SPEED_PX_PER_TICK);
      if (input.bomb && field.mode.hasExtras) this.launchBomb(field);
    }
    this.followState(field);
    this.gun.update(field, this, input.fire);
  }

  /** Uses up a tick of the timed power-ups. */
  wear(field: ShipSurroundings): void {
    this.gun.wear(field, this);
    this.shield?.wear();
    if (this.shield?.ticksLeft === 0) this.loseShield(field);
  }

  equip(kind: PowerUpKind): void {
    if (kind === 'shield') this.shield = new Shield();
    else if (kind === 'bomb') this.bombsLeft = Math.min(BOMB.most, this.bombsLeft + 1);
    else this.gun.load(kind);
  }

  takeHit(field: ShipSurroundings, hull: Vector): void {
    const position = { x: hull.x, y: hull.y };
    if (this.shield !== null) {
      this.graceTicksLeft = SHIP.graceTicks;
      this.shield.absorbHit();
      field.emit({ type: 'shieldHit', position, hitsLeft: this.shield.hitsLeft }, this);
      if (this.shield.hitsLeft === 0) this.loseShield(field);
    } else if (this.isDual) {
      this.graceTicksLeft = SHIP.graceTicks;
      this.isDual = false;
      this.jumpTo({ x: 2 * this.x - hull.x, y: this.y });
      field.emit({ type: 'halfDestroyed', position }, this);
    } else {
      this.lose('exploding');
      field.emit({ type: 'shipDestroyed', position }, this);
      field.loseShip(this);
    }
  }

  /** Bombs are kept for the next ship; timed power-ups go with this one. */
  lose(how: 'exploding' | 'captured'): void {
    this.enter({ name: how });
    this.heading = UP;
    this.shield = null;
    this.gun.load('plain');
  }

  appear(field: ShipSurroundings): void {
    this.jumpTo(this.home);
    this.enter({ name: 'ready' });
    field.emit({ type: 'shipReady', position: this.position }, this);
  }

  /** Gives a player who is out one more ship. */
  comeBack(field: ShipSurroundings): void {
    this.player.comeBack();
    field.emit({ type: 'playerBack', position: this.home }, this);
  }

  dockWith(other: Vector): void {
    this.isDual = true;
    this.steerTo((this.x + other.x) / 2);
    this.jumpTo(this.position);
  }

  private steerTo(x: number): void {
    this.x = keepInside(x, this.isDual ? SHIP.widthPx : SHIP.widthPx / 2);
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
    field.addBomb(new Bomb(this));
    field.emit({ type: 'bombLaunched', position: this.position }, this);
  }

  private loseShield(field: ShipSurroundings): void {
    this.shield = null;
    field.emit({ type: 'shieldLost', position: this.position }, this);
  }
}
