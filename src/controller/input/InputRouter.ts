import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import type { ScreenStack } from '../screens/ScreenStack';
import type { Dialogs } from '../services/Dialogs';
import type { Notices } from '../services/Notices';
import type { Preferences } from '../services/Preferences';
import { MUTE_CODE, PAD, padCode, PAUSE_CODES } from './codes';
import type { DeviceHandlers } from './Devices';
import { menuDirectionOf } from './movement';
import type { Press } from './PressListener';

const CONFIRM_CODES: readonly string[] = ['Enter', 'Space', padCode(PAD.a), padCode(PAD.start)];
const BACK_CODES: readonly string[] = ['Escape', padCode(PAD.b)];

interface Dependencies {
  readonly screens: Pick<ScreenStack, 'top'>;
  readonly dialogs: Dialogs;
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly preferences: Pick<Preferences, 'toggleMute'>;
  readonly notices: Pick<Notices, 'post'>;
}

/** Decides who gets each press: the screen, the shell's own keys, the focused menu, or else the game. */
export class InputRouter implements DeviceHandlers {
  constructor(private readonly deps: Dependencies) {}

  press(press: Press): boolean {
    const { screens, dialogs, frame, audio } = this.deps;
    const { code, repeat, typing } = press;
    if ((dialogs.top ?? screens.top)?.capture?.(press) === true) return true;

    const layer = frame.focusedLayer;
    const direction = menuDirectionOf(code);
    const isPlainArrow = code.startsWith('Arrow') && press.shift !== true;
    const leavesField =
      typing && isPlainArrow && direction !== undefined && layer?.leavesField(direction) === true;
    if (typing && code !== 'Enter' && code !== 'Escape' && !leavesField) return false;
    if (layer !== undefined && direction !== undefined) {
      layer.move(direction);
      audio.play({ effect: SHELL_SOUNDS.move });
      return true;
    }

    const command = this.commandFor(code);
    if (!repeat) command?.();
    return command !== undefined;
  }

  /** In play, Tab is the game's, and must not carry the focus off to a widget. */
  keepsFromBrowser({ code }: Press): boolean {
    return code === 'Tab' && this.deps.frame.focusedLayer === undefined;
  }

  gamepadPlugged(connected: boolean): void {
    if (!connected) this.deps.screens.top?.pause?.();
    this.deps.frame.screen.refresh();
    const text = connected ? 'Gamepad connected.' : 'Gamepad disconnected.';
    this.deps.notices.post({ subject: 'gamepad', tone: 'news', text });
  }

  labelsChanged(): void {
    this.deps.frame.refresh();
  }

  private commandFor(code: string): (() => void) | undefined {
    const { screens, dialogs, frame, audio, preferences } = this.deps;
    const screen = screens.top;
    const pauses = screen?.pause !== undefined && PAUSE_CODES.includes(code);
    const layer = frame.focusedLayer;

    if (code === MUTE_CODE) return () => preferences.toggleMute();
    if (dialogs.isOpen && (pauses || BACK_CODES.includes(code))) return () => dialogs.cancel();
    if (pauses) return () => screen.pause?.();
    if (screen?.back !== undefined && BACK_CODES.includes(code)) {
      return () => {
        audio.play({ effect: SHELL_SOUNDS.back });
        screen.back?.();
      };
    }
    if (layer !== undefined && CONFIRM_CODES.includes(code)) return () => layer.confirm();
    return undefined;
  }
}
