import type { DesktopBridge } from '../../model/records/bridge';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import type { GameFrame } from '../../view/GameFrame';
import type { Hints } from '../input/Hints';
import type { Dialogs } from '../services/Dialogs';
import type { GameLoop } from '../services/GameLoop';
import type { Notices } from '../services/Notices';
import type { Records } from '../services/Records';
import type { Desks } from '../workshop/Desks';
import type { ScreenStack } from './ScreenStack';

/** All that a game's own screens can reach. They can show, ask and edit levels, but neither store records nor read the devices. */
export interface ScreenContext {
  readonly frame: GameFrame;
  readonly loop: GameLoop;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly screens: Pick<ScreenStack, 'unlessLeft'>;
  readonly dialogs: Pick<Dialogs, 'ask'>;
  readonly notices: Pick<Notices, 'post' | 'withdraw' | 'attempt'>;
  readonly records: Pick<Records, 'book' | 'progressOf'>;
  readonly preferences: { readonly reducedMotion: boolean };
  readonly desktop: Pick<DesktopBridge, 'chooseFile' | 'exportText'>;
  readonly desks: Desks;
}
