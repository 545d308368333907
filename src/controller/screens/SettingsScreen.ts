import type { DesktopBridge } from '../../model/records/bridge';
import { DEAD_ZONE_PERCENT, SLOWEST_PERCENT, type Settings } from '../../model/records/Settings';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_MUSIC, SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import { settingsScene } from '../../view/screens/settingsScene';
import type { Scene } from '../../view/widgets/WidgetLayer';
import type { GameDefinition } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import type { Notices } from '../services/Notices';
import type { Preferences } from '../services/Preferences';
import type { Records } from '../services/Records';
import type { Screen } from './Screen';

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly notices: Pick<Notices, 'post'>;
  readonly records: Records;
  readonly preferences: Preferences;
  readonly desktop: Pick<DesktopBridge, 'setFullScreen'>;
}

interface Exits {
  readonly controls: (game: GameDefinition) => void;
  readonly back: () => void;
}

export class SettingsScreen implements Screen {
  readonly name = 'settings';

  constructor(
    private readonly deps: Dependencies,
    private readonly game: GameDefinition,
    private readonly exits: Exits,
  ) {}

  open(): void {
    const { frame, audio } = this.deps;
    // There has to be music to set its volume by, also when coming from a paused game.
    audio.resumeMusicOr(SHELL_MUSIC.menu);
    frame.backdrop.showWall(this.game.look);
    frame.screen.show(() => this.compose());
  }

  back(): void {
    this.exits.back();
  }

  private change(change: Partial<Settings>): void {
    const { preferences, audio, hints, notices, frame } = this.deps;
    // It could not switch itself on again, and may be all that the player has to hand.
    if (change.gamepads === false && hints.device === 'gamepad') {
      notices.post({ subject: 'gamepad', tone: 'news', text: 'Switch gamepads off by keyboard or mouse.' });
      frame.screen.refresh();
      return;
    }
    preferences.change(change);
    audio.play({ effect: SHELL_SOUNDS.move });
  }

  private compose(): Scene {
    const { records, preferences, desktop, hints } = this.deps;
    return settingsScene({
      accent: this.game.look.accent,
      settings: records.settings,
      slowestPercent: SLOWEST_PERCENT,
      deadZoneRange: DEAD_ZONE_PERCENT,
      fullScreen: preferences.fullScreen,
      reducedMotion: preferences.reducedMotion,
      hints: hints.forMenu('Select', 'Back'),
      actions: [
        ['Controls', () => this.exits.controls(this.game)],
        ['Back', () => this.back()],
      ],
      onChange: (change) => this.change(change),
      onFullScreen: (on) => desktop.setFullScreen(on),
    });
  }
}
