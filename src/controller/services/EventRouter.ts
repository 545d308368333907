import type { LevelSource } from '../../model/core/levels/LevelReader';
import type { DesktopBridge, DesktopMessage } from '../../model/records/bridge';
import { sourceOf } from '../../model/records/sourceOf';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import type { GameFrame } from '../../view/GameFrame';
import type { Devices } from '../input/Devices';
import type { ScreenStack } from '../screens/ScreenStack';
import type { Notices } from './Notices';
import type { Preferences } from './Preferences';
import type { Records } from './Records';
import type { WindowCloser } from './WindowCloser';

interface Dependencies {
  readonly screens: ScreenStack;
  readonly openFile: (source: LevelSource) => Promise<void>;
  readonly closer: WindowCloser;
  readonly devices: Devices;
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly records: Pick<Records, 'refresh'>;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly desktop: Pick<DesktopBridge, 'readFile'>;
}

/** Passes each message from the main process on to whatever it concerns. */
export class EventRouter {
  private hidden = false;

  constructor(private readonly deps: Dependencies) {}

  receive(message: DesktopMessage): void {
    const { screens, openFile, closer, notices, records, preferences, frame, devices, desktop } = this.deps;
    switch (message.type) {
      case 'notice':
        return notices.post(message.notice);
      case 'records-changed':
        return void records.refresh();
      case 'away':
        devices.isAway = true;
        screens.top?.pause?.();
        return this.setHidden(this.hidden || message.hidden);
      case 'back':
        devices.isAway = false;
        // The player may have switched layouts while they were away.
        void devices.learnLayout();
        return this.setHidden(false);
      case 'full-screen':
        preferences.fullScreen = message.on;
        return frame.refresh();
      case 'file-opened':
        return void openFile(sourceOf(message.offer, (id) => desktop.readFile(id)));
      case 'closing':
        return void closer.answer();
    }
  }

  private setHidden(hidden: boolean): void {
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    if (hidden) this.deps.audio.hush();
    this.deps.screens.top?.setHidden?.(hidden);
  }
}
