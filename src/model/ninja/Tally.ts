import { POINTS } from './tuning';

/** What one player has caught on one level, and what that has paid. */
export class Tally {
  points = 0;
  catches = 0;
  chain = 0;
  chainTicksLeft = 0;

  countTick(): void {
    if (this.chainTicksLeft > 0 && --this.chainTicksLeft === 0) this.chain = 0;
  }

  /** Gives what it pays. */
  countCatch(extraPoints = 0): number {
    this.catches++;
    this.chain++;
    this.chainTicksLeft = POINTS.chainTicks;
    const points = POINTS.catch * Math.min(this.chain, POINTS.longestPaidChain) + extraPoints;
    this.points += points;
    return points;
  }

  addPoints(points: number): void {
    this.points += points;
  }

  /** It takes back a plain catch's points and ends the chain, so catching the same copy again gains nothing. */
  loseCatch(): void {
    this.catches--;
    this.points -= POINTS.catch;
    this.chain = this.chainTicksLeft = 0;
  }
}
