import { add, clamp, length, scale, type Vector } from '../core/geometry';
import { otherSeat, type Seat } from '../core/seats';
import { Sprite, type HitShape } from '../core/Sprite';
import { aimOf } from './aimOf';
import { onScreen } from './camera';
import type { ModeRules } from './modes';
import { Stats } from './Stats';
import type { Surroundings } from './Surroundings';
import { FALLEN, GRENADE, PICK_UP, PLAYER } from './tuning';
import { Arsenal } from './weapons/Arsenal';
import { Grenade } from './weapons/Grenade';
import type { ZombieInput } from './ZombieInput';

const SHAPE: HitShape = { kind: 'circle', radius: PLAYER.radiusPx };

export class Player extends Sprite {
  readonly arsenal: Arsenal;
  readonly stats = new Stats();
  lives = PLAYER.lives;
  grenades: number;
  /** Of length 1. */
  heading: Vector = { x: 1, y: 0 };
  /** How far off the thing aimed at is, which is where a grenade lands. */
  reachPx = GRENADE.lobPx;
  /** They have nothing to aim with, so the gun finds its own target. */
  aimsItself = false;
  safeTicks = 0;
  /** How much the camera heeds them: it eases to 0 once they fall, and back to 1 once they are up. */
  cameraWeight = 1;
  private isInvincible = false;

  constructor(
    readonly seat: Seat,
    start: Vector,
    mode: ModeRules,
  ) {
    super(start);
    this.arsenal = new Arsenal(mode);
    this.grenades = mode.grenades;
  }

  get shape(): HitShape {
    return SHAPE;
  }

  get isStanding(): boolean {
    return this.lives > 0;
  }

  get canBeHurt(): boolean {
    return this.safeTicks === 0 && !this.isInvincible && this.isStanding;
  }

  update(input: ZombieInput, arena: Surroundings): void {
    this.beginTick();
    this.isInvincible = input.invincible === true;
    if (this.safeTicks > 0) this.safeTicks--;
    this.cameraWeight = clamp(this.cameraWeight + (this.isStanding ? 1 : -1) / FALLEN.cameraEaseTicks, 0, 1);

    this.walk(input.move, arena);
    this.aimsItself = input.aim?.by === 'auto';
    const aim = input.aim && aimOf(input.aim, this, arena);
    if (aim !== null) ({ heading: this.heading, reachPx: this.reachPx } = aim);
    this.arsenal.update(input.fire && this.isStanding, this, arena);
    if (input.grenade && this.isStanding) this.throwGrenade(arena);
  }

  addLives(count: number): void {
    this.lives += count;
  }

  addGrenades(count: number): void {
    this.grenades += count;
  }

  takeHit(arena: Surroundings): void {
    if (!this.canBeHurt) return;
    this.lives--;
    this.safeTicks = PLAYER.safeTicks;
    this.stats.countLifeLost();
    arena.emit({ type: 'playerHurt', position: this.position }, this);
    if (!this.isStanding && arena.players[otherSeat(this.seat)]?.isStanding)
      arena.emit({ type: 'playerFell', position: this.position }, this);
  }

  getUp(arena: Surroundings): void {
    this.lives = 1;
    this.safeTicks = PICK_UP.safeTicks;
    arena.emit({ type: 'pickedUp', position: this.position }, this);
  }

  /** The nearest place to this one that they may go to. */
  reachable(place: Vector, { mode, players }: Surroundings): Vector {
    return withinArena(onScreen(place, this, mode, players[otherSeat(this.seat)]), mode);
  }

  /** A diagonal is no faster than a straight line. */
  private walk(move: Vector, arena: Surroundings): void {
    const pace = this.isStanding ? PLAYER.pxPerTick * this.arsenal.inHand.walkShare : FALLEN.crawlPxPerTick;
    this.moveTo(this.reachable(add(this, scale(move, pace / Math.max(1, length(move)))), arena));
  }

  private throwGrenade(arena: Surroundings): void {
    if (this.grenades === 0) {
      arena.emit({ type: 'noGrenades' }, this);
      return;
    }
    this.grenades--;
    arena.addGrenade(new Grenade(this, scale(this.heading, Math.min(this.reachPx, GRENADE.rangePx))));
    arena.emit({ type: 'grenadeThrown' }, this);
  }
}

function withinArena({ x, y }: Vector, { arena, frontageY }: ModeRules): Vector {
  const reachX = arena.width / 2 - PLAYER.edgeMarginPx;
  const reachY = arena.height / 2 - PLAYER.edgeMarginPx;
  return { x: clamp(x, -reachX, reachX), y: clamp(y, -reachY, Math.min(reachY, frontageY)) };
}
