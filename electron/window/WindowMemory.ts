import { isDeepStrictEqual } from 'node:util';
import type { BrowserWindow } from 'electron';
import type { StoredRecord } from '../store/StoredRecord';
import type { WindowState } from './WindowState';

/** A drag sends hundreds of events, and a window is resized a moment before it counts as maximised. */
const SETTLE_MS = 400;

/** Keeps window.json in step with the window. */
export class WindowMemory {
  private settleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly window: BrowserWindow,
    private readonly record: StoredRecord<WindowState>,
  ) {
    const changed = (): void => {
      clearTimeout(this.settleTimer);
      this.settleTimer = setTimeout(() => this.remember(), SETTLE_MS);
    };
    window.on('resize', changed).on('move', changed);
    window.on('maximize', changed).on('unmaximize', changed);
    window.on('enter-full-screen', changed).on('leave-full-screen', changed);
  }

  remember(): void {
    if (this.window.isDestroyed() || this.window.isMinimized()) return;
    const state = this.currentState();
    if (!isDeepStrictEqual(state, this.record.data)) void this.record.store(state);
  }

  private currentState(): WindowState {
    if (this.window.isFullScreen()) return { ...this.record.data, fullScreen: true };
    if (this.window.isMaximized()) return { ...this.record.data, maximized: true, fullScreen: false };
    const { x, y } = this.window.getBounds();
    const { width, height } = this.window.getContentBounds();
    return { ...this.record.data, width, height, position: { x, y }, maximized: false, fullScreen: false };
  }
}
