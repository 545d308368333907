/** The counts that goals and Game Over read. They last from one attempt to the next. */
export class Stats {
  /** Spent hunting. */
  ticks = 0;
  catches = 0;
  failures = 0;
  knockDowns = 0;
  smokeBombs = 0;

  countTick(): void {
    this.ticks++;
  }

  countCatch(): void {
    this.catches++;
  }

  countFailure(): void {
    this.failures++;
  }

  countKnockDown(): void {
    this.knockDowns++;
  }

  countSmokeBomb(): void {
    this.smokeBombs++;
  }
}
