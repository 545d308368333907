import type { BrowserWindow } from 'electron';
import type { PageLink } from '../bridge/PageLink';

/** The page cannot always see these for itself. */
export function forwardWindowEvents(window: BrowserWindow, page: PageLink): void {
  const hidden = (): void => page.send({ type: 'away', hidden: true });
  const back = (): void => page.send({ type: 'back' });
  // A blur can follow the minimise that caused it.
  window.on('blur', () => page.send({ type: 'away', hidden: window.isMinimized() || !window.isVisible() }));
  window.on('hide', hidden).on('minimize', hidden);
  window.on('focus', back).on('restore', back).on('show', back);
  window.on('enter-full-screen', () => page.send({ type: 'full-screen', on: true }));
  window.on('leave-full-screen', () => page.send({ type: 'full-screen', on: false }));
}
