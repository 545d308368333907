/** The shots of one pull of the trigger. It is a miss only if every one of them is. */
export class Volley {
  constructor(private shotsToMiss: number) {}

  /** Says whether that was the last of them. */
  countMiss(): boolean {
    return --this.shotsToMiss === 0;
  }
}
