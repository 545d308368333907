import { SHIELD } from '../tuning';

/** Lasts a while or a few hits, whichever runs out first. */
export class Shield {
  ticksLeft: number = SHIELD.ticks;

  constructor(public hitsLeft: number = SHIELD.hits) {}

  /** 3 when fresh and 1 when about to fail, from hits or from age; 0 once it has. */
  get strength(): number {
    return Math.min(this.hitsLeft, Math.ceil((SHIELD.hits * this.ticksLeft) / SHIELD.ticks));
  }

  wear(): void {
    this.ticksLeft--;
  }

  absorbHit(): void {
    this.hitsLeft--;
  }
}
