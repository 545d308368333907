import { add, clamp, length, scale, type Vector } from '../core/geometry';
import { Sprite, type HitShape } from '../core/Sprite';
import { aimOf } from './aimOf';
import type { ModeRules } from './modes';
import type { Surroundings } from './Surroundings';
import { GRENADE, PLAYER } from './tuning';
import { Arsenal } from './weapons/Arsenal';
import { Grenade } from './weapons/Grenade';
import type { ZombieInput } from './ZombieInput';

const SHAPE: HitShape = { kind: 'circle', radius: PLAYER.radiusPx };

export class Player extends Sprite {
  readonly arsenal: Arsenal;
  lives = PLAYER.lives;
  grenades: number;
  /** Of length 1. */
  heading: Vector = { x: 1, y: 0 };
  /** How far off the thing aimed at is, which is where a grenade lands. */
  reachPx = GRENADE.lobPx;
  safeTicks = 0;
  private isInvincible = false;

  constructor(mode: ModeRules) {
    super(mode.start);
    this.arsenal = new Arsenal(mode);
    this.grenades = mode.grenades;
  }

  get shape(): HitShape {
    return SHAPE;
  }

  get canBeHurt(): boolean {
    return this.safeTicks === 0 && !this.isInvincible;
  }

  update(input: ZombieInput, arena: Surroundings): void {
    this.beginTick();
    this.isInvincible = input.invincible === true;
    if (this.safeTicks > 0) this.safeTicks--;

    this.walk(input.move, arena.mode);
    const aim = input.aim && aimOf(input.aim, arena);
    if (aim !== null) ({ heading: this.heading, reachPx: this.reachPx } = aim);
    this.arsenal.update(input.fire, arena);
    if (input.grenade) this.throwGrenade(arena);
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
    arena.stats.countLifeLost();
    arena.emit({ type: 'playerHurt', position: this.position });
  }

  /** A diagonal is no faster than a straight line. */
  private walk(move: Vector, mode: ModeRules): void {
    const speed = (PLAYER.pxPerTick * this.arsenal.inHand.walkShare) / Math.max(1, length(move));
    this.moveTo(withinReach(add(this, scale(move, speed)), mode));
  }

  private throwGrenade(arena: Surroundings): void {
    if (this.grenades === 0) {
      arena.emit({ type: 'noGrenades' });
      return;
    }
    this.grenades--;
    arena.addGrenade(new Grenade(this, scale(this.heading, Math.min(this.reachPx, GRENADE.rangePx))));
    arena.emit({ type: 'grenadeThrown' });
  }
}

/** The nearest place where the player can stand. */
export function withinReach({ x, y }: Vector, { arena, frontageY }: ModeRules): Vector {
  const reachX = arena.width / 2 - PLAYER.edgeMarginPx;
  const reachY = arena.height / 2 - PLAYER.edgeMarginPx;
  return { x: clamp(x, -reachX, reachX), y: clamp(y, -reachY, Math.min(reachY, frontageY)) };
}
