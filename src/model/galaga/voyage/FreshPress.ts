import { CHOICE } from '../tuning';

/** Tells a press that is meant for a screen from the firing that went on as it opened. */
export class FreshPress {
  private releasedTicks = 0;

  /** The trigger has been left alone for long enough, so the next press counts. */
  get isArmed(): boolean {
    return this.releasedTicks >= CHOICE.releaseTicks;
  }

  /** Says whether this tick's press counts. */
  update(isDown: boolean): boolean {
    if (isDown && this.isArmed) return true;
    this.releasedTicks = isDown ? 0 : this.releasedTicks + 1;
    return false;
  }
}
