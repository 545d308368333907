import { app, dialog, powerMonitor, type BrowserWindow } from 'electron';
import type { HeldSave } from '../bridge/HeldSave';
import type { PageLink } from '../bridge/PageLink';
import type { RecordStore, UnwrittenFile } from '../store/RecordStore';
import type { PageLoader } from './PageLoader';
import type { WindowMemory } from './WindowMemory';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const CHOICES = ['Try Again', 'Keep Playing', 'Quit Without Saving'] as const;

interface Parts {
  readonly window: BrowserWindow;
  readonly page: PageLink;
  readonly loader: PageLoader;
  readonly store: RecordStore;
  readonly held: HeldSave;
  readonly memory: WindowMemory;
}

/** Every way out of the app: the page stores what it has, the store is flushed, and only then does the window go. */
export class CloseSequence {
  private state: 'open' | 'closing' = 'open';
  /** Aborted when the system ends the app, as nobody is there to answer a dialog. */
  private readonly mayAsk = new AbortController();

  constructor(private readonly parts: Parts) {}

  install(): void {
    const { window } = this.parts;
    // Quitting closes the window first, so it arrives here too.
    window.on('close', (event) => {
      event.preventDefault();
      void this.close();
    });
    // Windows closes no window at shutdown, and ends the process once it has sent `session-end`.
    // So it is held off when it first asks, and goes on by itself when the app has quit.
    window.on('query-session-end', (event) => {
      event.preventDefault();
      if (event.reasons.includes('critical')) this.closeUnattended();
      else void this.close();
    });
    window.on('session-end', () => this.closeUnattended());
    // Linux and macOS. Electron documents the event, but leaves it out of the listener's type.
    powerMonitor.on('shutdown', (event?: Electron.Event) => {
      event?.preventDefault();
      this.closeUnattended();
    });
    for (const signal of SIGNALS) {
      // `atomically` listens for these to delete the files that it is writing, which we mean to finish.
      process.removeAllListeners(signal).on(signal, () => this.closeUnattended());
    }
  }

  /** The system may be ending Chromium's other processes too, as at log-out, and then none can be started again. */
  private closeUnattended(): void {
    // Else Chromium aborts, within milliseconds, for want of a GPU process.
    app.commandLine.appendSwitch('disable-gpu-process-crash-limit');
    this.parts.loader.stopRecovering();
    this.mayAsk.abort();
    void this.close();
  }

  private async close(): Promise<void> {
    if (this.state === 'closing') return;
    this.state = 'closing';
    this.parts.memory.remember();
    const mayClose = (await this.parts.page.prepareToClose()) || this.mayAsk.signal.aborted;
    if (mayClose) await this.parts.held.commit();
    if (mayClose && (await this.flushOrAsk())) {
      this.parts.window.destroy();
      app.quit();
    } else {
      this.state = 'open';
      this.parts.page.send({ type: 'back' });
    }
  }

  /** False if the player would rather stay than lose what cannot be written. */
  private async flushOrAsk(): Promise<boolean> {
    for (;;) {
      const unwritten = await this.parts.store.flush();
      if (unwritten.length === 0) return true;
      if (this.mayAsk.signal.aborted) {
        console.error(describe(unwritten));
        return true;
      }
      const choice = await this.ask(unwritten);
      if (choice !== 'Try Again' && !this.mayAsk.signal.aborted) return choice === 'Quit Without Saving';
    }
  }

  private async ask(unwritten: readonly UnwrittenFile[]): Promise<(typeof CHOICES)[number] | undefined> {
    const { response } = await dialog.showMessageBox(this.parts.window, {
      type: 'warning',
      title: 'Pentacade',
      message: 'If you quit now, your latest changes will be lost.',
      detail: describe(unwritten),
      buttons: [...CHOICES],
      defaultId: CHOICES.indexOf('Try Again'),
      cancelId: CHOICES.indexOf('Keep Playing'),
      noLink: true,
      signal: this.mayAsk.signal,
    });
    return CHOICES[response];
  }
}

function describe(unwritten: readonly UnwrittenFile[]): string {
  return unwritten.map(({ name, cause }) => `${name} could not be saved: ${cause}.`).join('\n');
}
