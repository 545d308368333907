import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import { controlsScene, type BindingSlot, type ControlsSheet } from '../../view/screens/controlsScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import { gameById, labelOf, type GameDefinition } from '../GameDefinition';
import { Bindings, SLOTS, type Slot } from '../input/Bindings';
import { PAD, padButtonOf, padCode } from '../input/codes';
import type { Devices } from '../input/Devices';
import type { Hints } from '../input/Hints';
import type { Press } from '../input/PressListener';
import type { GameLibrary } from '../services/GameLibrary';
import type { Preferences } from '../services/Preferences';
import type { Screen } from './Screen';

const CANCEL_CODES: readonly string[] = ['Escape', padCode(PAD.start)];
const CLEAR_CODE = 'Delete';

/** The slot that waits for a key, and why the last one pressed would not do. */
interface Listening {
  readonly action: string;
  readonly slot: Slot;
  readonly refusal?: string;
}

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly devices: Devices;
  readonly preferences: Preferences;
  readonly library: GameLibrary;
}

/** Remaps a game's keys and buttons. */
export class ControlsScreen implements Screen {
  readonly name = 'controls';
  private listening: Listening | null = null;

  constructor(
    private readonly deps: Dependencies,
    private game: GameDefinition,
    readonly back: () => void,
  ) {}

  private get bindings(): Bindings {
    return this.deps.preferences.bindingsOf(this.game);
  }

  open(): void {
    this.deps.frame.screen.show(() => this.compose());
  }

  capture({ code, repeat }: Press): boolean {
    const { listening } = this;
    if (listening === null) return false;
    if (repeat) return true;

    const clears = code === CLEAR_CODE || (code === 'Backspace' && listening.slot === 'gamepad');
    const refusal = clears ? null : this.refusalOf(code, listening.slot);
    if (CANCEL_CODES.includes(code)) {
      this.listen(null);
    } else if (refusal === null) {
      this.apply(this.bindings.with(listening.action, listening.slot, clears ? null : code));
    } else {
      this.deps.audio.play({ effect: SHELL_SOUNDS.refuse });
      this.listen({ ...listening, refusal });
    }
    return true;
  }

  private refusalOf(code: string, slot: Slot): string | null {
    const use = this.deps.devices.reservedUseOf(code);
    if (use !== null) return `${this.deps.devices.labels.of(code)} is kept for ${use}. Press another.`;
    if (code === '' || code === 'Unidentified')
      return 'That key has no name that can be stored. Press another.';
    if ((padButtonOf(code) !== null) === (slot === 'gamepad')) return null;
    return slot === 'gamepad'
      ? 'This slot takes a gamepad button or direction. Esc cancels.'
      : 'This slot takes a key or a mouse button. Start cancels.';
  }

  private listen(listening: Listening | null): void {
    this.listening = listening;
    this.deps.frame.screen.refresh();
  }

  private apply(bindings: Bindings): void {
    this.listening = null;
    this.deps.devices.releaseAll();
    this.deps.preferences.rebind(this.game, bindings);
    this.deps.audio.play({ effect: SHELL_SOUNDS.confirm });
  }

  private chooseGame(id: string): void {
    this.game = gameById(this.deps.library.games, id);
    this.deps.frame.backdrop.showWall(this.game.look);
    this.listen(null);
  }

  private compose(): Scene {
    const { library, hints } = this.deps;
    const { game } = this;
    return controlsScene({
      games: library.games.map(labelOf),
      game: labelOf(game),
      rows: Object.entries(this.bindings.actions).map(([action, { label }]) => ({
        action: label,
        slots: SLOTS.map((slot) => this.describeSlot(action, slot)),
      })),
      message: this.message(),
      hints: hints.forMenu('Change', 'Back'),
      actions: [
        ['Reset', () => this.apply(new Bindings(this.bindings.actions))],
        ['Back', this.back],
      ],
      onChooseGame: (id) => this.chooseGame(id),
    });
  }

  private describeSlot(action: string, slot: Slot): BindingSlot {
    const code = this.bindings.codeIn(action, slot);
    const listens = this.listening?.action === action && this.listening.slot === slot;
    const conflicts = code !== null && this.bindings.actionsOn(code).length > 1;
    return {
      name: slot === 'gamepad' ? slot : `key ${slot + 1}`,
      label: code === null ? null : this.deps.devices.labels.of(code),
      state: listens ? 'listening' : conflicts ? 'conflict' : 'plain',
      onPress: () => this.listen(listens ? null : { action, slot }),
    };
  }

  private message(): ControlsSheet['message'] {
    const { listening, bindings } = this;
    if (listening === null) {
      const warning = bindings.warning((code) => this.deps.devices.labels.of(code));
      return {
        text: warning ?? 'Choose a slot, then press what you want in it.',
        isWarning: warning !== null,
      };
    }
    const wanted = listening.slot === 'gamepad' ? 'a gamepad button or direction' : 'a key or a mouse button';
    const prompt = `Press ${wanted}. Delete empties the slot; Esc cancels.`;
    return { text: listening.refusal ?? prompt, isWarning: listening.refusal !== undefined };
  }
}
