import type { Receipt } from './fares/Ride';
import type { PassengerKind } from './kinds';

/** What has happened in a career, for its goals, its summary and the Pentathlon's counts. No rule reads it. */
export class Stats {
  fares = 0;
  bestFareCents = 0;
  shaves = 0;
  bestCombo = 0;
  crashes = 0;
  neatStreak = 0;
  chasersShaken = 0;
  carsRammed = 0;
  spotlessNights = 0;
  hiredTicks = 0;
  drivenTicks = 0;
  readonly kindsCarried: PassengerKind[] = [];
  private crashesBeforeTonight = 0;

  countTick(isHired: boolean): void {
    this.drivenTicks++;
    if (isHired) this.hiredTicks++;
  }

  countFare(passenger: PassengerKind, { totalCents, neatCents }: Receipt): void {
    this.fares++;
    this.bestFareCents = Math.max(this.bestFareCents, totalCents);
    this.neatStreak = neatCents > 0 ? this.neatStreak + 1 : 0;
    if (passenger !== 'owner' && !this.kindsCarried.includes(passenger)) this.kindsCarried.push(passenger);
  }

  countWalkOut(): void {
    this.neatStreak = 0;
  }

  countShave(combo: number): void {
    this.shaves++;
    this.bestCombo = Math.max(this.bestCombo, combo);
  }

  countCrash(): void {
    this.crashes++;
  }

  countRam(): void {
    this.carsRammed++;
  }

  countChaserShaken(): void {
    this.chasersShaken++;
  }

  countNight(isPassed: boolean): void {
    if (isPassed && this.crashes === this.crashesBeforeTonight) this.spotlessNights++;
    this.crashesBeforeTonight = this.crashes;
  }
}
