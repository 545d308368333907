/** Turns a rate such as a third into "every third time", with no luck in it. */
export class Meter {
  private level = 0;

  /** Says whether this has filled it. */
  add(rate: number): boolean {
    this.level += rate;
    if (this.level < 1) return false;
    this.level--;
    return true;
  }
}
