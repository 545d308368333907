import type { RequestChannel } from './channels';

/** After any of these, what was held is no longer the page's last word on its run. */
const SUPERSEDING: readonly string[] = [
  'start',
  'storeSave',
  'clearSave',
  'rejectSave',
  'reportCrash',
] satisfies RequestChannel[];

/** The run as it stood a moment ago, in memory only. At log-out the page can be killed before it is asked to save. */
export class HeldSave {
  private store: (() => unknown) | undefined;

  hold(store: () => unknown): void {
    this.store = store;
  }

  noteRequest(channel: string): void {
    if (SUPERSEDING.includes(channel)) this.store = undefined;
  }

  /** Does nothing if the page has saved since. */
  async commit(): Promise<void> {
    try {
      await this.store?.();
    } catch (error) {
      // A save that fails its check must not keep the window from closing.
      console.error(error);
    }
  }
}
