/** A display that a test steps by hand. */
export class ManualClock {
  private now = 1000;
  private callback: ((time: number) => void) | null = null;

  get isWaitedOn() {
    return this.callback !== null;
  }

  requestAnimationFrame(callback: (time: number) => void) {
    this.callback = callback;
    return 1;
  }

  cancelAnimationFrame() {
    this.callback = null;
  }

  frameAfter(milliseconds: number) {
    const { callback } = this;
    this.callback = null;
    this.now += milliseconds;
    // Browsers round the time that they report.
    callback?.(Math.round(this.now * 10) / 10);
  }
}
