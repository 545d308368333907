import { distance, length, ZERO, type Vector } from '../../model/core/geometry';
import type { Axis } from './Axis';

/** Wear leaves a stick off centre, but does not push it this far, nor move it this much. */
const PUSHED = 0.5;
const MOVED = 0.2;

/** A stick that is held this far out has a thumb on it. */
const HELD_FIRMLY = 0.7;

/** Two axes that are taken together. While another device is in use they count for nothing, until pushed on purpose. */
export class Stick {
  /** Each axis from -1 to 1, y down. */
  tilt: Vector = ZERO;
  private parkedAt: Vector | null = null;

  constructor(
    private readonly x: Axis | undefined,
    private readonly y: Axis | undefined,
  ) {}

  get isHeldFirmly(): boolean {
    return length(this.tilt) >= HELD_FIRMLY;
  }

  get hasPedal(): boolean {
    return this.x?.restsAtAnEnd === true || this.y?.restsAtAnEnd === true;
  }

  private get position(): Vector {
    return { x: this.x?.tilt ?? 0, y: this.y?.tilt ?? 0 };
  }

  park(): void {
    this.parkedAt ??= this.position;
    this.tilt = ZERO;
  }

  /** For when its pad is taken up again. One that is stuck far out stays parked. */
  unpark(): void {
    if (length(this.position) < PUSHED) this.parkedAt = null;
  }

  /** Call after its axes have been read. */
  update(deadZone: number): void {
    const { position, parkedAt } = this;
    if (parkedAt !== null) {
      if (length(position) < Math.max(PUSHED, deadZone)) this.parkedAt = position;
      else if (isPush(parkedAt, position)) this.parkedAt = null;
    }
    this.tilt = this.parkedAt === null && length(position) >= deadZone ? position : ZERO;
  }
}

/** Outward or round the rim, and not just springing back. */
function isPush(from: Vector, to: Vector): boolean {
  return distance(from, to) > MOVED && (to.x - from.x) * to.x + (to.y - from.y) * to.y > 0;
}
