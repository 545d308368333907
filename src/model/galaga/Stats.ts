/** The counts that goals and Game Over read, for all the players together. */
export class Stats {
  shots = 0;
  hits = 0;
  fightersDestroyed = 0;
  mothershipsSunk = 0;
  perfectStages = 0;

  /** From 0 to 1. */
  get hitRatio(): number {
    return this.shots === 0 ? 0 : this.hits / this.shots;
  }

  countShots(count: number): void {
    this.shots += count;
  }

  countHit(): void {
    this.hits++;
  }

  countFighter(): void {
    this.fightersDestroyed++;
  }

  countMothership(): void {
    this.mothershipsSunk++;
  }

  countPerfectStage(): void {
    this.perfectStages++;
  }
}
