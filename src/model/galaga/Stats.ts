import { EXTRA_SHIP, SHIP } from './tuning';

/** The score, the ships left, and the counts that goals and Game Over read. */
export class Stats {
  score = 0;
  /** Counting the ship in play. */
  lives: number = SHIP.lives;
  shots = 0;
  hits = 0;
  fightersDestroyed = 0;
  mothershipsSunk = 0;
  perfectStages = 0;

  /** From 0 to 1. */
  get hitRatio(): number {
    return this.shots === 0 ? 0 : this.hits / this.shots;
  }

  /** Says whether the points earned an extra ship. */
  addPoints(points: number): boolean {
    const earned = extraShipsAt(this.score + points) - extraShipsAt(this.score);
    this.score += points;
    this.lives += earned;
    return earned > 0;
  }

  loseLife(): void {
    this.lives--;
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

function extraShipsAt(score: number): number {
  return (score >= EXTRA_SHIP.firstPoints ? 1 : 0) + Math.floor(score / EXTRA_SHIP.everyPoints);
}
