import { clamp, type Vector } from '../../core/geometry';
import type { ZombieInput } from '../ZombieInput';

/** A stick must lean this far to count as a press. */
const LEAST_TILT = 0.5;

/** A shop's spots, from the top down. */
type Rows<Spot> = readonly (readonly (Spot | 'done')[])[];

/** A seat's place in the shop, worked by the same hands that walk and fire. Only a fresh press counts. */
export class Cursor<Spot extends string> {
  /** It starts where a trigger that is still being mashed spends nothing. */
  spot: Spot | 'done' = 'done';
  /** Whether the trigger went down on this tick. */
  isPressed = false;
  private wasFiring = false;
  private lean: Vector = { x: 0, y: 0 };
  private push: Vector = { x: 0, y: 0 };

  /** Called on every tick, in play too, so that what is held as the shop opens does nothing in it. */
  feel({ move, fire }: ZombieInput): void {
    const lean = { x: leanOf(move.x), y: leanOf(move.y) };
    this.push = { x: lean.x === this.lean.x ? 0 : lean.x, y: lean.y === this.lean.y ? 0 : lean.y };
    this.lean = lean;
    this.isPressed = fire && !this.wasFiring;
    this.wasFiring = fire;
  }

  /** Goes to the spot that the mouse is on, or else where it is pushed. Says whether it has moved. */
  browse(rows: Rows<Spot>, pointedAt: Spot | 'done' | null | undefined): boolean {
    const before = this.spot;
    this.moveOver(rows);
    this.spot = pointedAt ?? this.spot;
    return this.spot !== before;
  }

  /** Between rows it keeps its place across. */
  private moveOver(rows: Rows<Spot>): void {
    const { push, spot } = this;
    if (push.x === 0 && push.y === 0) return;
    const rowIndex = rows.findIndex((row) => row.includes(spot));
    const [from = [], to = []] = [rows[rowIndex], rows.at((rowIndex - push.y) % rows.length)];
    const across = Math.floor(((from.indexOf(spot) + 0.5) * to.length) / from.length);
    this.spot = to[clamp(across + push.x, 0, to.length - 1)] ?? spot;
  }
}

function leanOf(tilt: number): number {
  return Math.abs(tilt) < LEAST_TILT ? 0 : Math.sign(tilt);
}
