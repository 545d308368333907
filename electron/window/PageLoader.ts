import path from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { LaunchRequest } from '../../src/model/records/bridge';
import type { PageLink } from '../bridge/PageLink';
import { PAGE_URL, servePage } from './pageProtocol';

const MAX_RECENT_CRASHES = 3;
const RECENT_MS = 60_000;

/** Loads the page, and loads it again after a crash unless it keeps crashing. */
export class PageLoader {
  private crashTimes: number[] = [];
  private recovers = true;

  constructor(
    private readonly window: BrowserWindow,
    private readonly page: PageLink,
    private readonly devUrl: string | undefined,
    /** What the page is to start with. */
    public launch: LaunchRequest,
  ) {
    servePage(path.join(import.meta.dirname, '../page'));
    // Chromium is still tearing the old page down while it reports the crash.
    window.webContents.on('render-process-gone', (_event, { reason }) =>
      setImmediate(() => this.recover(reason)),
    );
  }

  load(): void {
    this.window.loadURL(this.devUrl ?? PAGE_URL).catch(() => {
      // Electron has logged the cause. A reload or a close also ends a load this way.
    });
  }

  stopRecovering(): void {
    this.recovers = false;
  }

  private recover(reason: string): void {
    if (!this.recovers || this.window.isDestroyed()) return;
    const now = performance.now();
    this.crashTimes = [...this.crashTimes.filter((time) => now - time < RECENT_MS), now];
    if (this.crashTimes.length > MAX_RECENT_CRASHES) {
      dialog.showErrorBox(
        'Pentacade has to close',
        `The game keeps stopping (${reason}). Your scores and saves are kept. Starting it with --disable-gpu may help.`,
      );
      app.quit();
      return;
    }
    this.launch = {};
    this.page.notify({
      subject: 'crash',
      tone: 'problem',
      text: 'The game stopped unexpectedly and was started again. Your scores and saved games are safe.',
    });
    this.load();
  }
}
