import { TICKS_PER_SECOND } from '../../model/core/time';

/** The display's frames. Tests hand in one that they step by hand. */
export interface FrameClock {
  requestAnimationFrame(callback: (milliseconds: number) => void): number;
  cancelAnimationFrame(handle: number): void;
}

export interface LoopClient {
  /** Ticks come this many times as fast as usual. */
  readonly speed?: number;
  /** For what is played or watched with no hand on the keyboard, which is all that a screen saver looks for. */
  readonly keepsScreenAwake?: boolean;
  tick(): void;
  /** `blend` is how far the frame lies between the last two ticks. */
  draw(blend: number): void;
}

/** A slow frame is made up for, to this many ticks. */
const MAX_TICKS_A_FRAME = 6;

/** A longer gap means that the machine slept, the window was hidden or the clock was changed. None of it is made up for. */
const LONGEST_GAP_TICKS = 15;

/** Frame times jitter. Without some slack, a 60 Hz display would get two ticks on one frame and none on the next. */
const SLACK_TICKS = 0.1;

/** Runs fixed ticks at the same rate on any display, and draws once a frame. */
export class GameLoop {
  private client: LoopClient | null = null;
  private handle = 0;

  constructor(
    private readonly clock: FrameClock,
    private readonly keepAwake?: (on: boolean) => void,
  ) {}

  start(client: LoopClient): void {
    this.stop();
    this.client = client;
    if (client.keepsScreenAwake === true) this.keepAwake?.(true);
    let lastTime: number | null = null;
    // At or below zero after a frame: the world runs up to a tick ahead, so a key press shows without a tick's delay.
    let ticksOwed = 0;

    const onFrame = (time: number): void => {
      const elapsed = lastTime === null ? 1 : ((time - lastTime) * TICKS_PER_SECOND) / 1000;
      lastTime = time;
      ticksOwed +=
        (Math.abs(elapsed) > LONGEST_GAP_TICKS ? 1 : Math.min(elapsed, MAX_TICKS_A_FRAME)) *
        (client.speed ?? 1);
      this.handle = this.clock.requestAnimationFrame(onFrame);

      for (; ticksOwed > SLACK_TICKS && this.client === client; ticksOwed--) client.tick();
      if (this.client === client) client.draw(Math.min(1, 1 + ticksOwed));
    };
    this.handle = this.clock.requestAnimationFrame(onFrame);
  }

  /** A stopped loop asks for no frames, so a paused game costs nothing. */
  stop(): void {
    if (this.client?.keepsScreenAwake === true) this.keepAwake?.(false);
    this.client = null;
    this.clock.cancelAnimationFrame(this.handle);
  }
}
