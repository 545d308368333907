/** Does work one piece at a time, in the order that it was asked for. A piece that fails does not stop the next. */
export class WorkQueue {
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  get isBusy(): boolean {
    return this.waiting > 0;
  }

  /** Resolves once all that has been asked for so far is over. */
  get settled(): Promise<unknown> {
    return this.last;
  }

  add<Result>(work: () => Promise<Result>): Promise<Result> {
    this.waiting++;
    const result = this.last.then(work).finally(() => this.waiting--);
    this.last = Promise.allSettled([result]);
    return result;
  }
}
