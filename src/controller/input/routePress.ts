import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { Direction } from '../../view/widgets/Widget';
import type { Screen } from '../screens/Screen';
import type { Shell } from '../Shell';
import { MUTE_CODE, PAD, padCode, PAUSE_CODES } from './codes';
import { WAYS } from './movement';
import type { Press } from './PressListener';

const DIRECTIONS: ReadonlyMap<string, Direction> = new Map(
  (['left', 'up', 'down', 'right'] as const).flatMap((way) =>
    [...WAYS[way].keys, padCode(WAYS[way].button)].map((code) => [code, way]),
  ),
);

const CONFIRM_CODES: readonly string[] = ['Enter', 'Space', padCode(PAD.a), padCode(PAD.start)];
const BACK_CODES: readonly string[] = ['Escape', padCode(PAD.b)];

/** Decides who gets a press, in order of precedence. False leaves it to the game, or to a text field. */
export function routePress(press: Press, screen: Screen, shell: Shell): boolean {
  const { code, repeat, typing } = press;
  if (!shell.dialogs.isOpen && screen.capture?.(press) === true) return true;
  if (typing && code !== 'Enter' && code !== 'Escape') return false;

  const layer = shell.frame.focusedLayer;
  const direction = DIRECTIONS.get(code);
  if (layer !== undefined && direction !== undefined) {
    layer.move(direction);
    shell.audio.play({ effect: SHELL_SOUNDS.move });
    return true;
  }

  const command = commandFor(code, screen, shell);
  if (!repeat) command?.();
  // In play, Tab must not carry the focus off to a widget.
  return command !== undefined || (code === 'Tab' && layer === undefined);
}

function commandFor(code: string, screen: Screen, shell: Shell): (() => void) | undefined {
  const { dialogs, frame, preferences } = shell;
  const pauses = screen.pause !== undefined && PAUSE_CODES.includes(code);
  const layer = frame.focusedLayer;

  if (code === MUTE_CODE) return () => preferences.toggleMute();
  if (dialogs.isOpen && (pauses || BACK_CODES.includes(code))) return () => dialogs.cancel();
  if (pauses) return () => screen.pause?.();
  if (screen.back !== undefined && BACK_CODES.includes(code)) {
    return () => {
      shell.audio.play({ effect: SHELL_SOUNDS.back });
      screen.back?.();
    };
  }
  if (layer !== undefined && CONFIRM_CODES.includes(code)) return () => layer.confirm();
  return undefined;
}
