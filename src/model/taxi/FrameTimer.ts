/** Counts frames down to zero, and stays there. */
export class FrameTimer {
  constructor(public framesLeft = 0) {}

  get isRunning(): boolean {
    return this.framesLeft > 0;
  }

  restart(frames: number): void {
    this.framesLeft = frames;
  }

  extend(frames: number): void {
    this.framesLeft += frames;
  }

  advance(): void {
    if (this.isRunning) this.framesLeft--;
  }
}
