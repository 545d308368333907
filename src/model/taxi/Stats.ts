import type { Trip } from './Trip';

/** The counts that goals and Game Over read. */
export class Stats {
  fares = 0;
  /** Fares in a row with no penalty. */
  cleanStreak = 0;
  bestFareCents = 0;
  /** Fares paid in the rain by someone with no umbrella. */
  soakedFares = 0;
  /** Fares that were finished in another taxi than they began in. */
  rescuedFares = 0;
  hitsTaken = 0;
  taxisLost = 0;
  enemiesRammed = 0;
  closeShaves = 0;

  countFare({ payCents, penaltyCents, passenger, hasChangedTaxi }: Trip): void {
    this.fares++;
    this.cleanStreak = penaltyCents === 0 ? this.cleanStreak + 1 : 0;
    this.bestFareCents = Math.max(this.bestFareCents, payCents);
    if (passenger.isSoaked) this.soakedFares++;
    if (hasChangedTaxi) this.rescuedFares++;
  }

  countHitTaken(): void {
    this.hitsTaken++;
  }

  countTaxiLost(): void {
    this.taxisLost++;
  }

  countEnemyRammed(): void {
    this.enemiesRammed++;
  }

  countCloseShave(): void {
    this.closeShaves++;
  }
}
