/** The counts that goals and Game Over read. They last from one attempt to the next. */
export class Stats {
  /** Spent hunting. */
  ticks = 0;
  catches = 0;
  failures = 0;
  knockDowns = 0;
  smokeBombs = 0;
  /** Times that a tracker has given chase, on a map with sight lines. */
  alarms = 0;
  chasedTicks = 0;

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

  countChasedTick(): void {
    this.chasedTicks++;
  }

  countAlarm(): void {
    this.alarms++;
  }

  countSmokeBomb(): void {
    this.smokeBombs++;
  }
}
