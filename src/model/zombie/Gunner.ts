import { clamp, type Vector } from '../core/geometry';
import { otherSeat, type Seat } from '../core/seats';
import { Sprite, type HitShape } from '../core/Sprite';
import { aimOf, type Outlook } from './aimOf';
import { FALLEN, GRENADE, PICK_UP, PLAYER } from './tuning';
import type { Arsenal } from './weapons/Arsenal';
import type { Reporter } from './ZombieEvent';
import type { ZombieInput } from './ZombieInput';

const SHAPE: HitShape = { kind: 'circle', radius: PLAYER.radiusPx };

/** What a player is in every mode: someone who aims, has lives and grenades, falls and is picked up. */
export abstract class Gunner extends Sprite {
  abstract readonly stats: { countLifeLost(): void; countPickUp(): void };
  lives = PLAYER.lives;
  grenades = 0;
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
    readonly arsenal: Arsenal,
  ) {
    super(start);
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

  addLives(count: number): void {
    this.lives += count;
  }

  addGrenades(count: number): void {
    this.grenades += count;
  }

  getUp(arena: Reporter): void {
    this.lives = 1;
    this.safeTicks = PICK_UP.safeTicks;
    arena.emit({ type: 'pickedUp', position: this.position }, this);
  }

  protected beginTurn({ invincible }: ZombieInput): void {
    this.beginTick();
    this.isInvincible = invincible === true;
    if (this.safeTicks > 0) this.safeTicks--;
    this.cameraWeight = clamp(this.cameraWeight + (this.isStanding ? 1 : -1) / FALLEN.cameraEaseTicks, 0, 1);
  }

  protected takeAim({ aim }: ZombieInput, outlook: Outlook): void {
    this.aimsItself = aim?.by === 'auto';
    const sighting = aim && aimOf(aim, this, outlook);
    if (sighting !== null) ({ heading: this.heading, reachPx: this.reachPx } = sighting);
  }

  /** False if they have none. */
  protected pullPin(arena: Reporter): boolean {
    const hasOne = this.grenades > 0;
    if (hasOne) this.grenades--;
    arena.emit({ type: hasOne ? 'grenadeThrown' : 'noGrenades' }, this);
    return hasOne;
  }

  protected loseLife(arena: Reporter & { readonly players: readonly Gunner[] }): void {
    this.lives--;
    this.safeTicks = PLAYER.safeTicks;
    this.stats.countLifeLost();
    arena.emit({ type: 'playerHurt', position: this.position }, this);
    if (!this.isStanding && arena.players[otherSeat(this.seat)]?.isStanding)
      arena.emit({ type: 'playerFell', position: this.position }, this);
  }
}
