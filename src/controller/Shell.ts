import type { DesktopBridge, Startup } from '../model/records/bridge';
import type { AudioPlayer } from '../view/audio/AudioPlayer';
import type { GameFrame } from '../view/GameFrame';
import { Achievements } from './Achievements';
import { Dialogs } from './Dialogs';
import type { GameLibrary } from './GameLibrary';
import { GameLoop } from './GameLoop';
import { Devices } from './input/Devices';
import { Hints } from './input/Hints';
import { Notices } from './Notices';
import { Preferences } from './Preferences';
import { Records } from './Records';
import { Runs } from './Runs';

interface ShellParts {
  readonly desktop: DesktopBridge;
  readonly startup: Startup;
  readonly library: GameLibrary;
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
}

/** The services that every screen is handed. */
export interface Shell extends Omit<ShellParts, 'startup'> {
  readonly loop: GameLoop;
  readonly devices: Devices;
  readonly hints: Hints;
  readonly records: Records;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly dialogs: Dialogs;
  readonly achievements: Achievements;
  readonly runs: Runs;
}

export function createShell({ startup, ...parts }: ShellParts): Shell {
  const { desktop, frame, audio } = parts;
  const devices = new Devices(window);
  const records = new Records(desktop, startup.records);
  const notices = new Notices(frame, audio);
  const dialogs = new Dialogs(frame, devices);
  const achievements = new Achievements(records, notices);
  return {
    ...parts,
    achievements,
    devices,
    records,
    notices,
    dialogs,
    loop: new GameLoop(window),
    hints: new Hints(devices),
    preferences: new Preferences(records, frame, audio, notices, startup.fullScreen),
    runs: new Runs(records, achievements, dialogs, notices, startup.launch.seed),
  };
}
