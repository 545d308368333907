import { app, dialog, type BrowserWindow } from 'electron';
import type { PageLink } from '../bridge/PageLink';
import type { RecordStore, UnwrittenFile } from '../store/RecordStore';
import type { WindowMemory } from './WindowMemory';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const CHOICES = ['Try Again', 'Keep Playing', 'Quit Without Saving'] as const;

/** Every way out of the app: the page stores what it has, the store is flushed, and only then does the window go. */
export class CloseSequence {
  private state: 'open' | 'closing' = 'open';
  /** Aborted by a signal, whose sender is not there to answer a dialog. */
  private readonly mayAsk = new AbortController();

  constructor(
    private readonly window: BrowserWindow,
    private readonly page: PageLink,
    private readonly store: RecordStore,
    private readonly memory: WindowMemory,
  ) {}

  install(): void {
    // Quitting closes the window first, so it arrives here too.
    this.window.on('close', (event) => {
      event.preventDefault();
      void this.close();
    });
    for (const signal of SIGNALS) {
      // `atomically` listens for these to delete the files that it is writing, which we mean to finish.
      process.removeAllListeners(signal).on(signal, () => {
        this.mayAsk.abort();
        void this.close();
      });
    }
  }

  private async close(): Promise<void> {
    if (this.state === 'closing') return;
    this.state = 'closing';
    this.memory.remember();
    const mayClose = (await this.page.prepareToClose()) || this.mayAsk.signal.aborted;
    if (mayClose && (await this.flushOrAsk())) {
      this.window.destroy();
      app.quit();
    } else {
      this.state = 'open';
      this.page.send({ type: 'back' });
    }
  }

  /** False if the player would rather stay than lose what cannot be written. */
  private async flushOrAsk(): Promise<boolean> {
    for (;;) {
      const unwritten = await this.store.flush();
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
    const { response } = await dialog.showMessageBox(this.window, {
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
