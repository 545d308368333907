import type { DesktopBridge, Startup } from '../model/records/bridge';
import type { AudioPlayer } from '../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../view/audio/shellSounds';
import type { GameFrame } from '../view/GameFrame';
import { Devices } from './input/Devices';
import { Hints } from './input/Hints';
import { InputRouter } from './input/InputRouter';
import { Seats } from './input/Seats';
import { ScreenStack } from './screens/ScreenStack';
import { Dialogs } from './services/Dialogs';
import type { GameLibrary } from './services/GameLibrary';
import { GameLoop } from './services/GameLoop';
import { Notices } from './services/Notices';
import { Preferences } from './services/Preferences';
import { Records } from './services/Records';

/** The world outside the controller. Tests hand in stand-ins. */
export interface Platform {
  readonly window: Window;
  readonly desktop: DesktopBridge;
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly library: GameLibrary;
}

/** The parts that last as long as the window. Only the `create` functions see them all; each class names its own. */
export interface Shell extends Platform {
  readonly loop: GameLoop;
  readonly devices: Devices;
  readonly hints: Hints;
  readonly records: Records;
  readonly notices: Notices;
  readonly dialogs: Dialogs;
  readonly preferences: Preferences;
  readonly seats: Seats;
  readonly screens: ScreenStack;
}

export function createShell(platform: Platform, startup: Startup): Shell {
  const { window, desktop, frame, audio } = platform;
  const loop = new GameLoop(window, (on) => desktop.keepAwake(on));
  const devices = new Devices(window);
  const hints = new Hints(devices);
  const records = new Records(desktop, startup.records);
  const notices = new Notices(frame, audio);
  const dialogs = new Dialogs(frame, devices);
  const preferences = new Preferences(
    { window, records, frame, audio, devices, notices },
    startup.fullScreen,
  );
  const seats = new Seats({ devices, records });
  const screens = new ScreenStack({ frame, loop, dialogs });

  devices.handlers = new InputRouter({ screens, dialogs, frame, audio, preferences, notices });
  void devices.learnLayout();
  // After the control's own handler, so that a screen change's hush does not cut it.
  frame.afterButtonPress(() => audio.play({ effect: SHELL_SOUNDS.confirm }));
  return { ...platform, loop, devices, hints, records, notices, dialogs, preferences, seats, screens };
}
