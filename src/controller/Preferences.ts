import type { Settings } from '../model/records/Settings';
import type { AudioPlayer } from '../view/audio/AudioPlayer';
import type { GameFrame } from '../view/GameFrame';
import type { GameDefinition } from './GameDefinition';
import { Bindings } from './input/Bindings';
import { SHELL_ACTIONS } from './input/shellActions';
import type { Notices } from './Notices';
import type { Records } from './Records';

/** Puts the settings into effect, and keeps them so as they change. */
export class Preferences {
  private readonly systemReducesMotion = window.matchMedia('(prefers-reduced-motion: reduce)');

  constructor(
    private readonly records: Records,
    private readonly frame: GameFrame,
    private readonly audio: AudioPlayer,
    private readonly notices: Notices,
    /** The main process owns and remembers this one; here is what it last said. */
    public fullScreen: boolean,
  ) {
    this.apply();
  }

  get reducedMotion(): boolean {
    return this.records.settings.reducedMotion ?? this.systemReducesMotion.matches;
  }

  change(change: Partial<Settings>): void {
    this.records.changeSettings(change);
    this.apply();
    this.frame.refresh();
  }

  toggleMute(): void {
    const muted = !this.records.settings.muted;
    this.change({ muted });
    this.notices.post({ subject: 'mute', tone: 'news', text: muted ? 'Sound is off.' : 'Sound is on.' });
  }

  /** The Main Menu opens on the game and mode that were last chosen. */
  rememberChoice(game: string, mode?: string): void {
    const { lastModes } = this.records.settings;
    this.change({
      lastGame: game,
      lastModes: mode === undefined ? lastModes : { ...lastModes, [game]: mode },
    });
  }

  bindingsOf({ rules, actions }: GameDefinition): Bindings {
    return new Bindings({ ...actions, ...SHELL_ACTIONS }, this.records.settings.bindings[rules.id]);
  }

  rebind({ rules }: GameDefinition, { changes }: Bindings): void {
    this.change({ bindings: { ...this.records.settings.bindings, [rules.id]: changes } });
  }

  private apply(): void {
    const { muted, musicVolume, effectsVolume, scanlines } = this.records.settings;
    const scale = muted ? 0 : 1 / 100;
    this.audio.setVolumes({ music: musicVolume * scale, effects: effectsVolume * scale });
    this.frame.panel.hasScanlines = scanlines;
  }
}
