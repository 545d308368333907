import { constants } from 'node:os';

/**
 * `atomically` listens for signals as soon as it is loaded, and a listener runs only when the program is idle, which a
 * long simulation never is. With none, Ctrl+C ends the tool at once.
 */
export function obeySignals(): void {
  for (const signal of Object.keys(constants.signals)) process.removeAllListeners(signal);
}
