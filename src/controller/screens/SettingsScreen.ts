import { SLOWEST_PERCENT, type Settings } from '../../model/records/Settings';
import { SHELL_MUSIC, SHELL_SOUNDS } from '../../view/audio/shellSounds';
import { settingsScene } from '../../view/screens/settingsScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import type { GameDefinition } from '../GameDefinition';
import type { Shell } from '../Shell';
import type { Screen } from './Screen';

interface Exits {
  controls(): void;
  back(): void;
}

export class SettingsScreen implements Screen {
  readonly name = 'settings';

  constructor(
    private readonly shell: Shell,
    private readonly game: GameDefinition,
    private readonly exits: Exits,
  ) {}

  open(): void {
    const { frame, audio } = this.shell;
    // There has to be music to set its volume by, also when coming from a paused game.
    audio.resumeMusicOr(SHELL_MUSIC.menu);
    frame.backdrop.showWall(this.game.look);
    frame.screen.show(() => this.compose());
  }

  back(): void {
    this.exits.back();
  }

  private change(change: Partial<Settings>): void {
    this.shell.preferences.change(change);
    this.shell.audio.play({ effect: SHELL_SOUNDS.move });
  }

  private compose(): Scene {
    const { records, preferences, desktop, hints } = this.shell;
    return settingsScene({
      accent: this.game.look.accent,
      settings: records.settings,
      slowestPercent: SLOWEST_PERCENT,
      fullScreen: preferences.fullScreen,
      reducedMotion: preferences.reducedMotion,
      hints: hints.forMenu('Select', 'Back'),
      actions: [
        ['Controls', () => this.exits.controls()],
        ['Back', () => this.back()],
      ],
      onChange: (change) => this.change(change),
      onFullScreen: (on) => desktop.setFullScreen(on),
    });
  }
}
