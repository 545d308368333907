import { messageOf } from '../../model/core/messageOf';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import type { ScreenStack } from '../screens/ScreenStack';
import type { GameLoop } from './GameLoop';
import type { Notices } from './Notices';

interface Dependencies {
  readonly window: Window;
  readonly screens: Pick<ScreenStack, 'top' | 'hasFailedToOpen'>;
  readonly loop: GameLoop;
  readonly audio: AudioPlayer;
  readonly notices: Notices;
}

/** A fault would repeat on every frame, and pausing would save the broken world over the last sound save. */
export function handleFaults(
  { window, screens, loop, audio, notices }: Dependencies,
  leaveScreen: () => void,
): void {
  const recover = (message: string): void => {
    audio.hush();
    screens.top?.noteFault?.();
    leaveScreen();
    // The fault may be the demo's.
    loop.stop();
    const text = `The game stopped unexpectedly (${message}). Your scores and your last save are safe.`;
    notices.post({ subject: 'crash', tone: 'problem', text });
  };
  window.addEventListener('error', ({ message }) => recover(message));
  window.addEventListener('unhandledrejection', ({ reason }) => {
    // Otherwise the screen is still sound, but what the player asked for will not happen, and they should know why.
    if (screens.hasFailedToOpen) recover(messageOf(reason));
    else
      notices.post({ subject: 'crash', tone: 'problem', text: `Something went wrong: ${messageOf(reason)}` });
  });
}
