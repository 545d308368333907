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
  /** No screen holds the window open any longer. If one did, the window is closed again. */
  private hasLeaveToClose = false;

  constructor(private readonly deps: Dependencies) {}

  /** The window may yet stay open, if the disk fails, so no screen is dropped. */
  async answer(): Promise<void> {
    const { screens, desktop, records } = this.deps;
    let isHeldOpen = false;
    if (!this.hasLeaveToClose) {
      screens.askToLeave(() => {
        this.hasLeaveToClose = true;
        if (isHeldOpen) desktop.quit();
      });
    }

    await records.settled();
    isHeldOpen = !this.hasLeaveToClose;
    this.hasLeaveToClose = false;
    if (isHeldOpen) desktop.stayOpen();
    else desktop.readyToClose();
  }
}
