import type { Mode } from '../../model/core/GameRules';
import type { Settings, SetUp } from '../../model/records/Settings';
import { setUpFor } from '../../model/records/setUps';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import type { GameFrame } from '../../view/GameFrame';
import type { GameDefinition } from '../GameDefinition';
import { Bindings } from '../input/Bindings';
import type { Devices } from '../input/Devices';
import { SHELL_ACTIONS } from '../input/shellActions';
import type { Notices } from './Notices';
import type { Records } from './Records';

interface Dependencies {
  readonly window: Pick<Window, 'matchMedia'>;
  readonly records: Records;
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly devices: Pick<Devices, 'configureGamepads'>;
  readonly notices: Notices;
}

/** Puts the settings into effect, and keeps them so as they change. */
export class Preferences {
  private readonly systemReducesMotion: MediaQueryList;

  constructor(
    private readonly deps: Dependencies,
    /** The main process owns and remembers this one; here is what it last said. */
    public fullScreen: boolean,
  ) {
    this.systemReducesMotion = deps.window.matchMedia('(prefers-reduced-motion: reduce)');
    this.apply();
    deps.records.onChange(() => this.show());
  }

  get reducedMotion(): boolean {
    return this.deps.records.settings.reducedMotion ?? this.systemReducesMotion.matches;
  }

  change(change: Partial<Settings>): void {
    this.deps.records.changeSettings(change);
    this.show();
  }

  toggleMute(): void {
    const muted = !this.deps.records.settings.muted;
    this.change({ muted });
    this.deps.notices.post({ subject: 'mute', tone: 'news', text: muted ? 'Sound is off.' : 'Sound is on.' });
  }

  /** The Main Menu opens on the game and mode that were last chosen. */
  rememberChoice(game: string, mode?: string): void {
    const { lastModes } = this.deps.records.settings;
    this.change({
      lastGame: game,
      lastModes: mode === undefined ? lastModes : { ...lastModes, [game]: mode },
    });
  }

  setUpOf(game: string, mode: Mode): SetUp {
    const { records } = this.deps;
    return setUpFor(mode, records.settings.lastSetUps?.[game], records.progressOf(game));
  }

  rememberSetUp(game: string, setUp: SetUp): void {
    this.change({ lastSetUps: { ...this.deps.records.settings.lastSetUps, [game]: setUp } });
  }

  bindingsOf({ rules, actions }: GameDefinition): Bindings {
    const { bindings, rewind } = this.deps.records.settings;
    // With rewind off, no hint lists it and its keys are free.
    return new Bindings({ ...actions, ...(rewind && SHELL_ACTIONS) }, bindings[rules.id]);
  }

  rebind({ rules }: GameDefinition, { changes }: Bindings): void {
    this.change({ bindings: { ...this.deps.records.settings.bindings, [rules.id]: changes } });
  }

  private show(): void {
    this.apply();
    this.deps.frame.refresh();
  }

  private apply(): void {
    const { muted, musicVolume, effectsVolume, scanlines, gamepads, deadZonePercent } =
      this.deps.records.settings;
    const scale = muted ? 0 : 1 / 100;
    this.deps.audio.setVolumes({ music: musicVolume * scale, effects: effectsVolume * scale });
    this.deps.frame.panel.hasScanlines = scanlines;
    this.deps.devices.configureGamepads({ enabled: gamepads, deadZone: deadZonePercent / 100 });
  }
}
