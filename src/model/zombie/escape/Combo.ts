import { COMBO } from './tuning';

/** Kills in quick succession, with no harm taken between. It multiplies the score. */
export class Combo {
  kills = 0;
  best = 0;
  ticksLeft = 0;

  get multiplier(): number {
    return Math.min(COMBO.most, 1 + Math.floor(this.kills / COMBO.killsAStep));
  }

  /** True if the multiplier rose. */
  extend(): boolean {
    const before = this.multiplier;
    this.best = Math.max(this.best, ++this.kills);
    this.ticksLeft = COMBO.lastsTicks;
    return this.multiplier > before;
  }

  update(): void {
    if (this.ticksLeft > 0 && --this.ticksLeft === 0) this.end();
  }

  end(): void {
    this.kills = this.ticksLeft = 0;
  }
}
