/** What has happened in a run, for its goals and its summary. */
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
}
