import type { Source, UndeadKind } from './kinds';

/** One survivor's cash and score, and the counts that goals and Game Over read. */
export class Stats {
  score = 0;
  earned = 0;
  spent = 0;
  kills = 0;
  livesLost = 0;
  pickUps = 0;
  /** What last took a heart. */
  hurtBy: UndeadKind | null = null;
  /** What each gun and perk has done: damage, unless the perk says that it tallies something else. */
  readonly tallies: Partial<Record<Source, number>> = {};

  get cash(): number {
    return this.earned - this.spent;
  }

  tally(source: Source, amount: number): void {
    this.tallies[source] = (this.tallies[source] ?? 0) + amount;
  }

  countKill(): void {
    this.kills++;
  }

  countLifeLost(): void {
    this.livesLost++;
  }

  countPickUp(): void {
    this.pickUps++;
  }

  blame(kind: UndeadKind): void {
    this.hurtBy = kind;
  }

  addPoints(points: number): void {
    this.score += Math.round(points);
  }

  earn(dollars: number): void {
    this.earned += dollars;
  }

  spend(dollars: number): void {
    this.spent += dollars;
  }
}
