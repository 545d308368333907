import { CHAIN } from '../tuning';

const MOST_LINKS = CHAIN.linksPerStep * CHAIN.mostMultiplier - 1;

/** A score multiplier that kills build, and that misses and dawdling wear down. */
export class Chain {
  links = 0;
  /** Until it drops a step. */
  ticksLeft: number = CHAIN.holdTicks;
  bestMultiplier = 1;

  get multiplier(): number {
    return 1 + Math.floor(this.links / CHAIN.linksPerStep);
  }

  /** How far it is toward the next step, from 0 to 1. */
  get share(): number {
    return (this.links % CHAIN.linksPerStep) / (CHAIN.linksPerStep - 1);
  }

  /** Says whether the multiplier rose. */
  countKill(): boolean {
    const before = this.multiplier;
    this.links = Math.min(MOST_LINKS, this.links + CHAIN.linksPerKill);
    this.bestMultiplier = Math.max(this.bestMultiplier, this.multiplier);
    this.hold();
    return this.multiplier > before;
  }

  countMiss(): void {
    this.drop(CHAIN.linksPerMiss * this.multiplier);
  }

  /** A hit that does not kill keeps it from fading, so that it can outlast a mothership. */
  hold(): void {
    this.ticksLeft = CHAIN.holdTicks;
  }

  fade(): void {
    if (--this.ticksLeft > 0) return;
    this.drop(CHAIN.linksPerStep);
    this.hold();
  }

  break(): void {
    this.links = 0;
  }

  private drop(links: number): void {
    this.links = Math.max(0, this.links - links);
  }
}
