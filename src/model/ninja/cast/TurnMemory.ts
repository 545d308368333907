import type { Direction } from '../map/Direction';
import { PLAYER } from '../tuning';

/** Keeps a press that came between two cells, or before an opening, until it can be acted on. */
export class TurnMemory {
  wish: Direction | null = null;
  private ticksLeft = 0;
  private held: Direction | null = null;

  /** Call once a tick. */
  note(move: Direction | null, facing: Direction): void {
    // When a tapped turn is let go, the older key shows again. That is no change of mind.
    const isFresh = move !== null && move !== this.held && (move !== facing || this.wish === null);
    this.held = move;
    if (isFresh) this.wish = move;
    if (move === this.wish) this.ticksLeft = PLAYER.turnMemoryTicks;
    else if (this.wish !== null && --this.ticksLeft === 0) this.forget();
  }

  forget(): void {
    this.wish = null;
  }
}
