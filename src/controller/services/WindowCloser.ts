import type { DesktopBridge } from '../../model/records/bridge';
import type { ScreenStack } from '../screens/ScreenStack';
import type { Records } from './Records';

interface Dependencies {
  readonly screens: Pick<ScreenStack, 'askToLeave'>;
  readonly records: Pick<Records, 'settled'>;
  readonly desktop: Pick<DesktopBridge, 'quit' | 'readyToClose' | 'stayOpen'>;
}

/** Answers the window's wish to close: saves the run, asks about unsaved work, and waits for every write. */
export class WindowCloser {
  /** The player has just answered the question that held the window open. */
  private hasLeaveToClose = false;

  constructor(private readonly deps: Dependencies) {}

  /** The window may yet stay open, if the disk fails, so no screen is dropped. */
  async answer(): Promise<void> {
    const { desktop, records } = this.deps;
    const mayClose = this.hasLeaveToClose || this.ask();
    this.hasLeaveToClose = false;

    await records.settled();
    if (mayClose) desktop.readyToClose();
    else desktop.stayOpen();
  }

  /** False if a screen has a question to ask first. A yes to that closes the window again. */
  private ask(): boolean {
    let isAsking = false;
    this.deps.screens.askToLeave(() => {
      this.hasLeaveToClose = true;
      if (isAsking) this.deps.desktop.quit();
    });
    isAsking = !this.hasLeaveToClose;
    return !isAsking;
  }
}
