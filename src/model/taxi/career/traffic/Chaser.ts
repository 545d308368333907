import { clamp } from '../../../core/geometry';
import { gapAcross, gapAlong, overlap, type Body } from '../Body';
import { approach } from '../handling';
import { CAB, CHASER, ROAD } from '../tuning';
import { Obstacle } from './Obstacle';
import type { Surroundings } from './Surroundings';

const LEVEL_PX = 10;
const HANGING_BACK_PX = 60;
/** The speed that he adds for each pixel that he is behind. */
const EAGERNESS = 0.08;
const LOOK_AHEAD_PX = 50;

/** A repo man. He draws level, flashes, and lunges; if he misses, he spins out. */
export class Chaser extends Obstacle {
  state: 'closing' | 'aiming' | 'lunging' | 'leaving' = 'closing';
  /** The side of the cab that he comes up on: -1 is its left. */
  side: number;
  override isSpent = true;
  private stateTicks = 0;

  constructor(cab: Readonly<Body>) {
    const side = cab.x > ROAD.middleX ? -1 : 1;
    const { width, length } = CHASER;
    super({ x: cab.x + side * CHASER.besidePx, y: cab.y + ROAD.behindPx, width, length });
    this.side = side;
    this.speed = cab.speed;
  }

  get kind(): 'chaser' {
    return 'chaser';
  }

  /** True on the one tick that he spins out with no help from the cab's bumper. */
  get isJustShaken(): boolean {
    return this.spunTicks === 0 && this.state !== 'leaving';
  }

  get isAttacking(): boolean {
    return this.state === 'aiming' || this.state === 'lunging';
  }

  override get isHarmless(): boolean {
    return this.state !== 'lunging';
  }

  giveUp(): void {
    this.state = 'leaving';
  }

  override knockAside(by: Readonly<Body>): void {
    super.knockAside(by);
    this.giveUp();
  }

  protected override steer(street: Surroundings): void {
    this.stateTicks++;
    if (this.state === 'closing') this.close(street);
    else if (this.state === 'leaving') this.brake();
    else this.attack(street);
    this.barge(street);
  }

  private close(street: Surroundings): void {
    const { cab, obstacles } = street;
    const blocker = obstacles.find(
      (other) =>
        other.isHeavy &&
        other.y < this.y &&
        gapAcross(this, other) < 2 &&
        gapAlong(this, other) < LOOK_AHEAD_PX,
    );
    const besideX = cab.x + this.side * CHASER.besidePx;
    const hasRoom = besideX >= CAB.minX && besideX <= CAB.maxX;
    const isBehindCab = this.y - cab.y > this.length + LEVEL_PX;
    if (isBehindCab && (!hasRoom || blocker !== undefined) && this.stateTicks > CHASER.aimTicks) {
      this.side = -this.side;
      this.stateTicks = 0;
    }

    const isOnHisSide = (this.x - cab.x) * this.side > 0 && gapAcross(this, cab) > 0;
    const mayDrawLevel = hasRoom && isOnHisSide && cab.speed >= CHASER.preySpeed;
    const behindPx = this.y - cab.y - (mayDrawLevel ? 0 : HANGING_BACK_PX);
    const wanted = Math.min(cab.speed + behindPx * EAGERNESS, blocker?.speed ?? CHASER.topSpeed);
    this.speed = approach(this.speed, Math.max(-CAB.reverseSpeed, wanted), CHASER.acceleration);
    this.drift = this.driftBeside(cab, CHASER.steering);

    if (!mayDrawLevel || blocker !== undefined || Math.abs(behindPx) > LEVEL_PX) return;
    this.enter('aiming');
    street.emit({ type: 'chaserAimed', position: this.position });
  }

  private attack({ cab }: Surroundings): void {
    const isLunging = this.state === 'lunging';
    this.speed = approach(this.speed, cab.speed, CHASER.aimingAcceleration);
    this.drift = isLunging ? -this.side * CHASER.lungeSpeed : this.driftBeside(cab, CHASER.aimingSteering);
    if (isLunging && this.stateTicks > CHASER.lungeTicks) this.spunTicks = 0;
    else if (!isLunging && this.stateTicks >= CHASER.aimTicks) this.enter('lunging');
  }

  /** Cars give way to him. What is heavier wrecks him, once he has committed himself. */
  private barge({ obstacles }: Surroundings): void {
    for (const other of obstacles) {
      if (other === this || !other.isSolid || !overlap(this, other)) continue;
      if (!other.isHeavy) other.knockAside(this);
      else if (this.isAttacking) this.spunTicks = 0;
    }
  }

  private driftBeside(cab: Readonly<Body>, steering: number): number {
    return clamp(
      clamp(cab.x + this.side * CHASER.besidePx, CAB.minX, CAB.maxX) - this.x,
      -steering,
      steering,
    );
  }

  private brake(): void {
    this.speed = approach(this.speed, 0, CHASER.acceleration);
    this.drift = 0;
  }

  private enter(state: 'aiming' | 'lunging'): void {
    this.state = state;
    this.stateTicks = 0;
  }
}
