import { FrameTimer } from './FrameTimer';
import type { Surroundings } from './Surroundings';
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

  /** Two players' wins are timed as they are shown, so two that look alike are alike. */
  get hundredthsLeft(): number {
    return Math.round(this.secondsLeft * 100);
  }

  update(street: Pick<Surroundings, 'emit'>): void {
    this.frame++;
    this.remaining.advance();
    const { secondsLeft } = this;
    if (Number.isInteger(secondsLeft) && secondsLeft > 0 && secondsLeft <= SHIFT.countdownSeconds) {
      street.emit({ type: 'countdown' });
    }
  }

  addBonus(street: Pick<Surroundings, 'emit'>): void {
    this.remaining.extend(this.bonusFrames);
    street.emit({ type: 'timeAdded', seconds: this.bonusFrames / FRAMES_PER_SECOND });
    this.bonusFrames = Math.floor(this.bonusFrames * OVERTIME.bonusKept);
  }
}
