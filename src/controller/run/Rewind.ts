import { secondsToTicks } from '../../model/core/time';
import type { Recorder } from '../../model/replay/Recorder';

/** A brush of the key must not cost a run its place in the unassisted table. */
const HOLD_TICKS = 12;

/** Long enough to read what a rewind costs, and to let go. */
const WARNING_TICKS = secondsToTicks(3);

/** Time runs back this many times as fast as it runs forward. */
const SPEED = 2;

/** Follows the rewind key. Finding a past world is costly, so it is done once a frame, however many ticks that has. */
export class Rewind {
  private heldTicks = 0;
  private waitTicks = HOLD_TICKS;
  /** Null when it is not running back. */
  private target: number | null = null;

  constructor(private readonly recorder: Recorder) {}

  get isRunning(): boolean {
    return this.target !== null;
  }

  /** How much further back it can go. */
  get ticksLeft(): number {
    return this.recorder.run.ticks - this.recorder.earliestTick;
  }

  /** While it is warning of what it costs, how long until it takes hold; else null. */
  get warningTicksLeft(): number | null {
    const isWarning = !this.isRunning && this.heldTicks >= HOLD_TICKS && this.heldTicks < this.waitTicks;
    return isWarning ? this.waitTicks - this.heldTicks : null;
  }

  /** While this is so, the world must not be stepped. */
  get holdsWorld(): boolean {
    return this.isRunning || this.warningTicksLeft !== null;
  }

  /** Call once a tick. After a loss it takes hold at once, as there is nothing left to lose. */
  follow(isHeld: boolean, mustWarn = false): void {
    const { run, earliestTick } = this.recorder;
    this.heldTicks = isHeld ? this.heldTicks + 1 : 0;
    this.waitTicks = run.isOver ? 0 : HOLD_TICKS + (mustWarn ? WARNING_TICKS : 0);
    const engages = run.world.outcome !== 'won' && this.heldTicks >= this.waitTicks;

    if (isHeld && (engages || this.isRunning)) {
      this.target = Math.max(earliestTick, (this.target ?? run.ticks) - SPEED);
    } else {
      this.catchUp();
      this.target = null;
    }
  }

  /** Brings the run to where the key has got to. */
  catchUp(): void {
    if (this.target !== null) this.recorder.rewindTo(this.target);
  }
}
