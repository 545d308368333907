import { powerSaveBlocker, type WebContents } from 'electron';

/** Keeps the screen lit for as long as the page asks. Systems do not count a gamepad's input as activity. */
export class WakeLock {
  private blockerId: number | undefined;

  /** A page that has been replaced or has crashed can no longer let go by itself. */
  constructor(contents: WebContents) {
    const release = (): void => this.set(false);
    contents.on('did-navigate', release).on('render-process-gone', release).on('destroyed', release);
  }

  set(on: boolean): void {
    if (on) {
      this.blockerId ??= powerSaveBlocker.start('prevent-display-sleep');
    } else if (this.blockerId !== undefined) {
      powerSaveBlocker.stop(this.blockerId);
      this.blockerId = undefined;
    }
  }
}
