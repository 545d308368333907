import { FrameTimer } from './FrameTimer';
import type { Street } from './Street';
import { FRAMES_PER_SECOND, OVERTIME, SHIFT } from './tuning';

/** The time gone and the time left. In overtime, fares wind it back. */
export class Clock {
  frame = 0;
  readonly remaining: FrameTimer;
  private bonusFrames: number = OVERTIME.firstBonusFrames;

  constructor(frames: number) {
    this.remaining = new FrameTimer(frames);
  }

  get secondsLeft(): number {
    return this.remaining.framesLeft / FRAMES_PER_SECOND;
  }

  advance(street: Street): void {
    this.frame++;
    this.remaining.advance();
    const { secondsLeft } = this;
    if (Number.isInteger(secondsLeft) && secondsLeft > 0 && secondsLeft <= SHIFT.countdownSeconds) {
      street.emit({ type: 'countdown' });
    }
  }

  addBonus(street: Street): void {
    this.remaining.framesLeft += this.bonusFrames;
    street.emit({ type: 'timeAdded', seconds: this.bonusFrames / FRAMES_PER_SECOND });
    this.bonusFrames = Math.floor(this.bonusFrames * OVERTIME.bonusKept);
  }
}
