import { SHELL_SOUNDS } from '../../../view/audio/shellSounds';
import type { ScreenContext } from '../../screens/ScreenContext';

export function refuseUnreached({ audio, notices }: ScreenContext, number: number): void {
  audio.play({ effect: SHELL_SOUNDS.refuse });
  notices.post({ subject: 'practice', tone: 'news', text: `Win level ${number - 1} to reach this one.` });
}
