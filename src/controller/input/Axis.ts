import { clamp } from '../../model/core/geometry';

/** Less than this is a sensor's noise. */
const NOISE = 0.1;

/** An axis that is still for this many polls has been let go. It is found out before a held direction repeats. */
const POLLS_TO_SETTLE = 40;

/** One axis of one gamepad. A stick rests in the middle, but a pedal, a throttle or a trigger rests at one end. */
export class Axis {
  /** How far it is from where it rests, from -1 to 1. It is 0 until the axis has moved from where it was first seen. */
  tilt = 0;
  private rest: number;
  private isRestKnown: boolean;
  private hasMoved = false;
  private lowest: number;
  private highest: number;
  private stillAt: number;
  private pollsStill = 0;

  constructor(
    private readonly first: number,
    /** The standard mapping promises that. */
    isStick: boolean,
  ) {
    this.rest = isStick ? 0 : first;
    this.isRestKnown = isStick;
    this.lowest = this.highest = this.stillAt = first;
  }

  get restsAtAnEnd(): boolean {
    return Math.abs(this.rest) > 1 - NOISE;
  }

  read(value: number): void {
    this.hasMoved ||= Math.abs(value - this.first) > NOISE;
    if (!this.hasMoved) return;
    if (!this.isRestKnown) this.learnRest(value);

    const travel = value - this.rest;
    const reach = Math.max(1, 1 - Math.sign(travel) * this.rest);
    // It may be a stick that was first seen pushed, and has just been let go.
    const mayBeAtRest = !this.isRestKnown && Math.abs(value) < NOISE;
    this.tilt = mayBeAtRest ? 0 : clamp(travel / reach, -1, 1);
  }

  /** Where it was first seen is only a guess. Where it comes back to after a push is better. */
  private learnRest(value: number): void {
    this.lowest = Math.min(this.lowest, value);
    this.highest = Math.max(this.highest, value);
    if (Math.abs(value - this.stillAt) > NOISE / 2) [this.stillAt, this.pollsStill] = [value, 0];
    if (++this.pollsStill !== POLLS_TO_SETTLE) return;

    if (Math.abs(value) < NOISE) {
      this.rest = 0;
      this.isRestKnown = true;
    } else if (Math.abs(value - this.rest) < NOISE) {
      this.isRestKnown = true;
    } else if (
      this.rest === 0 &&
      Math.abs(value) > 1 - NOISE &&
      this.lowest < -NOISE &&
      this.highest > NOISE
    ) {
      // Chromium gives 0 until an axis first passes the middle, so a pedal shows its end only after its first press.
      this.rest = value;
    }
  }
}
