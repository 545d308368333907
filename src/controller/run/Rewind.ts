import type { Recorder } from '../../model/replay/Recorder';

/** A brush of the key must not cost a run its place in the unassisted table. */
const HOLD_TICKS = 12;

/** Time runs back this many times as fast as it runs forward. */
const SPEED = 2;

/** Follows the rewind key. Finding a past world is costly, so it is done once a frame, however many ticks that has. */
export class Rewind {
  private heldTicks = 0;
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

  /** Call once a tick. While it `isRunning`, the world must not be stepped. */
  follow(isHeld: boolean): void {
    const { run, earliestTick } = this.recorder;
    this.heldTicks = isHeld ? this.heldTicks + 1 : 0;
    const engages =
      run.world.outcome === 'playing' ? this.heldTicks >= HOLD_TICKS : run.world.outcome === 'lost';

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
