import type { WebContents } from 'electron';
import type { DesktopMessage, Notice } from '../../src/model/records/bridge';
import { MESSAGE_CHANNEL } from './channels';

/** How long a page that may have hung gets to store what it has. */
const CLOSING_TIMEOUT_MS = 3000;

/** The way to the page. It holds messages back while no page is listening. */
export class PageLink {
  private listener: WebContents | undefined;
  private held: DesktopMessage[] = [];
  private stopWaiting: ((mayClose: boolean) => void) | undefined;

  /** A page that has been replaced or has crashed is listening no longer. */
  watch(contents: WebContents): void {
    const disconnect = (): void => {
      this.listener = undefined;
      this.answerClosing(true);
    };
    contents.on('did-navigate', disconnect).on('render-process-gone', disconnect).on('destroyed', disconnect);
  }

  connect(contents: WebContents): void {
    if (contents.isDestroyed()) return;
    this.listener = contents;
    for (const message of this.held.splice(0)) this.send(message);
  }

  send(message: DesktopMessage): void {
    if (this.listener === undefined) this.held.push(message);
    else this.listener.send(MESSAGE_CHANNEL, message);
  }

  notify(notice: Notice): void {
    this.send({ type: 'notice', notice });
  }

  /** True when the page has stored what it has, or has had its chance to. False if it asks to stay open. */
  async prepareToClose(): Promise<boolean> {
    if (this.listener === undefined) return true;
    return new Promise((resolve) => {
      this.stopWaiting = resolve;
      setTimeout(resolve, CLOSING_TIMEOUT_MS, true);
      this.send({ type: 'closing' });
    });
  }

  answerClosing(mayClose: boolean): void {
    this.stopWaiting?.(mayClose);
  }
}
