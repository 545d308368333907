import type { Rect } from '../../model/core/geometry';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import type { GameLook } from '../../view/GameLook';
import type { Action } from '../../view/screens/parts';
import type { Scene } from '../../view/widgets/WidgetLayer';
import type { GameDefinition } from '../GameDefinition';
import type { Devices } from '../input/Devices';
import type { Press } from '../input/PressListener';
import type { Dialogs } from '../services/Dialogs';
import type { GameLoop } from '../services/GameLoop';
import type { Screen } from './Screen';
import type { GameAndMode } from './transitions';

export interface PlayDependencies {
  readonly frame: GameFrame;
  readonly loop: GameLoop;
  readonly audio: AudioPlayer;
  readonly devices: Devices;
  readonly dialogs: Dialogs;
}

export interface PlayExits {
  readonly settings: (game: GameDefinition) => void;
  readonly howToPlay: (chosen: GameAndMode) => void;
}

/** What shows a world in play. */
interface Showing {
  /** Draws it all on a frame that has just been cleared. */
  show(): void;
  draw(blend: number): void;
  /** Closes a game's own panel, such as a shop. False if none is open. */
  dismissOverlay(): boolean;
}

/** Any screen with a game in play: its field, its loop and its pause menu. */
export abstract class PlayScreen<Deps extends PlayDependencies, Exits extends PlayExits> implements Screen {
  abstract readonly name: string;
  protected abstract readonly play: Showing;
  protected abstract readonly look: GameLook;
  /** Where the field stands on the stage, if not in the whole window. */
  protected readonly fieldBox: (() => Rect) | undefined;

  constructor(
    protected readonly deps: Deps,
    protected readonly exits: Exits,
    private opensPaused: boolean,
  ) {}

  open(): void {
    const { frame } = this.deps;
    const { look } = this;
    frame.backdrop.showSideArt(look);
    frame.showField(look, this.fieldBox);
    frame.screen.show(() => this.compose());
    frame.cursor = look.cursor ?? 'default';
    this.play.show();
    if (this.opensPaused) this.showPauseMenu();
    else this.resume();
    // Every way back to it began in the pause menu.
    this.opensPaused = true;
  }

  pause(): void {
    const { dialogs, audio } = this.deps;
    if (dialogs.isOpen || this.halt() === 'left') return;
    this.showPauseMenu();
    audio.play({ effect: SHELL_SOUNDS.pause });
  }

  /** Esc closes a game's own panel before it pauses. */
  capture({ code, repeat }: Press): boolean {
    return code === 'Escape' && !repeat && this.play.dismissOverlay();
  }

  protected abstract compose(): Scene;

  /** Begins or goes on, by `startLoop`. */
  protected abstract resume(): void;

  /** Stores what has been played. There is nothing to pause in a game that has ended, so then it leaves the screen. */
  protected abstract halt(): 'kept' | 'left';

  /** Those after Resume. */
  protected abstract pauseActions(): Action[];

  protected helpActions(chosen: GameAndMode): Action[] {
    return [
      ['Settings', () => this.exits.settings(chosen.game)],
      ['How to Play', () => this.exits.howToPlay(chosen)],
    ];
  }

  protected showPauseMenu(): void {
    const { loop, audio, dialogs } = this.deps;
    loop.stop();
    audio.hush();
    dialogs.openMenu({
      title: 'Paused',
      accent: this.look.accent,
      actions: [['Resume', () => this.resume()], ...this.pauseActions()],
    });
  }

  protected startLoop(speedPercent: number, tick: () => void): void {
    const { frame, loop, dialogs, devices } = this.deps;
    dialogs.closeAll();
    // The panels name the keys, which may have changed hands meanwhile.
    frame.screen.refresh();
    // The mouse was only pressing a button, so where it lies says nothing about where to go.
    devices.mouse.rest();
    loop.start({
      speed: speedPercent / 100,
      keepsScreenAwake: true,
      tick,
      draw: (blend) => this.play.draw(blend),
    });
  }
}
