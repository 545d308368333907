// The one place that makes the controller's parts, and hands each what it needs.
import type { DesktopBridge, Startup } from '../model/records/bridge';
import type { AudioPlayer } from '../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../view/audio/shellSounds';
import type { GameFrame } from '../view/GameFrame';
import { Game } from './Game';
import { modeById } from './GameDefinition';
import { Devices } from './input/Devices';
import { Hints } from './input/Hints';
import { InputRouter } from './input/InputRouter';
import { Seats } from './input/Seats';
import { CalendarScreen } from './pentathlon/CalendarScreen';
import { EventsScreen } from './pentathlon/EventsScreen';
import { HeatScreen } from './pentathlon/HeatScreen';
import { Logbooks } from './pentathlon/Logbooks';
import { Meets } from './pentathlon/Meets';
import { PartyScreen } from './pentathlon/PartyScreen';
import { Sharing } from './pentathlon/Sharing';
import { StandingsScreen } from './pentathlon/StandingsScreen';
import { Demo, type CreateDemo } from './run/Demo';
import { PlayLoop } from './run/PlayLoop';
import { RunLoader } from './run/RunLoader';
import { RunPresenter, type Present } from './run/RunPresenter';
import type { OpenedRun } from './run/runs';
import { RunStarter } from './run/RunStarter';
import { Scorekeeper } from './run/Scorekeeper';
import { ControlsScreen } from './screens/ControlsScreen';
import { GameOverScreen } from './screens/GameOverScreen';
import { GameScreen } from './screens/GameScreen';
import { GoalsScreen } from './screens/GoalsScreen';
import { HighScoresScreen } from './screens/HighScoresScreen';
import { HowToPlayScreen } from './screens/HowToPlayScreen';
import { JoinScreen } from './screens/JoinScreen';
import { openLoading, openLobby } from './screens/lobbies';
import { MainMenuScreen } from './screens/MainMenuScreen';
import { NameEntryScreen } from './screens/NameEntryScreen';
import { ProfilesScreen } from './screens/ProfilesScreen';
import { ReplayScreen } from './screens/ReplayScreen';
import { SavesScreen } from './screens/SavesScreen';
import type { ScreenContext } from './screens/ScreenContext';
import { ScreenStack } from './screens/ScreenStack';
import { SeedScreen } from './screens/SeedScreen';
import { SettingsScreen } from './screens/SettingsScreen';
import { Dialogs } from './services/Dialogs';
import { EventRouter } from './services/EventRouter';
import { FileOpener } from './services/FileOpener';
import type { GameLibrary } from './services/GameLibrary';
import { GameLoop } from './services/GameLoop';
import { handleFaults } from './services/handleFaults';
import { Notices } from './services/Notices';
import { Preferences } from './services/Preferences';
import { ProgressDialog } from './services/ProgressDialog';
import { Records } from './services/Records';
import { WindowCloser } from './services/WindowCloser';
import { Desks } from './workshop/Desks';
import { LevelActions } from './workshop/LevelActions';
import { Proofs } from './workshop/Proofs';
import { Shelf } from './workshop/Shelf';
import type { Workshop } from './workshop/Workshop';
import { WorkshopScreen } from './workshop/WorkshopScreen';

/** The world outside the controller. Tests hand in stand-ins. */
interface Platform {
  readonly window: Window;
  readonly desktop: DesktopBridge;
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly library: GameLibrary;
}

/** Opens the first screen, and gives what is to hear the main process. */
export function createApp(
  { window, desktop, frame, audio, library }: Platform,
  startup: Startup,
): EventRouter {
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

  const scorekeeper = new Scorekeeper({ records, notices });
  const loader = new RunLoader({ records, library, notices, desktop, progress: new ProgressDialog(dialogs) });
  const starter = new RunStarter({
    records,
    seats,
    loader,
    preferences,
    scorekeeper,
    dialogs,
    audio,
    fixedSeed: startup.launch.seed,
  });
  const present: Present = (...params) =>
    new RunPresenter({ frame, audio, records, preferences, hints, seats }, ...params);
  const createPlayLoop = ({ game, recorder, rival }: OpenedRun): PlayLoop =>
    new PlayLoop({ frame, audio, hints, preferences, records, scorekeeper, present }, game, recorder, rival);
  const createDemo: CreateDemo = (...params) =>
    new Demo({ frame, loop, preferences, library, starter, present }, ...params);
  const shelf = new Shelf({ desktop, library, records, notices });
  const desks = new Desks({ shelf, desktop, records, notices });
  const workshop: Workshop = { shelf, desks, library, records, kits: new Map() };
  const proofs = new Proofs(workshop, desktop);
  const actions = new LevelActions({ workshop, proofs, notices, desktop });
  const logbooks = new Logbooks({ desktop, records });
  const meets = new Meets({ library, logbooks, records, starter });
  const sharing = new Sharing({ logbooks, meets, records, notices, desktop });
  const context: ScreenContext = {
    frame,
    loop,
    audio,
    hints,
    dialogs,
    notices,
    records,
    preferences,
    desktop,
    desks,
  };

  // prettier-ignore
  const game = new Game(screens, {
    mainMenu:   (_, exits) => new MainMenuScreen({ frame, loop, audio, hints, records, preferences, notices, seats, library, loader, desktop, createDemo }, exits),
    game:       (run, exits) => new GameScreen({ frame, loop, audio, devices, hints, dialogs, records, preferences, starter, scorekeeper, seats, createPlayLoop }, run, exits),
    gameOver:   (run, exits) => new GameOverScreen({ frame, audio, hints, records, preferences, starter, screens, mouse: devices.mouse }, run, exits),
    highScores: (chosen, exits) => new HighScoresScreen({ frame, audio, hints, records, preferences, library, loader, starter, shelf, dialogs, notices, desktop }, chosen, exits),
    workshop:   (_, exits) => new WorkshopScreen({ context, workshop, actions, proofs, starter }, exits),
    pentathlon: (challenge, exits) => new CalendarScreen({ frame, audio, hints, dialogs, notices, library, logbooks, meets, sharing, desktop }, challenge, exits),
    events:     (_, exits) => new EventsScreen({ frame, audio, hints, notices, library, logbooks, meets, sharing }, exits),
    party:      (_, exits) => new PartyScreen({ frame, audio, hints, records, meets }, exits),
    standings:  (soFar, exits) => new StandingsScreen({ frame, audio, hints, dialogs, library, records, meets, sharing }, soFar, exits),
    heat:       (meet, exits) => new HeatScreen({ frame, loop, audio, devices, hints, dialogs, seats, library, records, logbooks, present }, meet, exits),
    seed:       (request, { back }) => new SeedScreen({ frame, hints }, request, back),
    join:       (chosen, exits) => new JoinScreen({ frame, audio, hints, records, seats }, chosen, exits),
    lobby:      (chosen, exits) => openLobby({ context, starter, preferences, seats }, chosen, exits),
    gamesOwn:   (screen) => screen,
    nameEntry:  (run, exits) => new NameEntryScreen({ frame, audio, hints, records, starter }, run, exits),
    loading:    (run, exits) => openLoading(context, run, exits),
    replay:     (replay, exits) => new ReplayScreen({ frame, loop, audio, hints, notices, starter, present, desktop }, replay, exits),
    saves:      (chosen, exits) => new SavesScreen({ frame, hints, dialogs, records, loader, starter }, chosen, exits),
    profiles:   (_, { back }) => new ProfilesScreen({ frame, audio, hints, dialogs, notices, records }, back),
    settings:   (chosen, exits) => new SettingsScreen({ frame, audio, hints, notices, records, preferences, desktop }, chosen, exits),
    controls:   (chosen, { back }) => new ControlsScreen({ frame, audio, hints, devices, preferences, library }, chosen, back),
    goals:      (chosen, { back }) => new GoalsScreen({ frame, hints, records, library }, chosen, back),
    howToPlay:  (chosen, { back }) => new HowToPlayScreen({ frame, hints, preferences }, chosen, back),
  });
  const exits = game.exitsOf('outside');

  devices.handlers = new InputRouter({ screens, dialogs, frame, audio, preferences, notices });
  void devices.learnLayout();
  // After the control's own handler, so that a screen change's hush does not cut it.
  frame.afterButtonPress(() => audio.play({ effect: SHELL_SOUNDS.confirm }));
  handleFaults({ window, screens, loop, audio, notices }, exits.back);

  exits.mainMenu();
  if (startup.launch.twoPlayers === true) seats.lendKeyboard();
  const launched = library.find(startup.launch.game);
  if (launched !== undefined) {
    const { mode, options } = startup.launch;
    const choice = { mode: modeById(launched, mode).id, options, level: null, ranked: true };
    starter.start({ game: launched, choice }, exits.play);
  } else if (startup.launch.game !== undefined) {
    notices.post({ subject: 'load', tone: 'problem', text: library.problemWith(startup.launch.game) });
  }

  const files = new FileOpener({ library, shelf, meets, loader, starter, screens, notices }, exits);
  const closer = new WindowCloser({ screens, records, desktop });
  return new EventRouter({
    screens,
    files,
    closer,
    devices,
    frame,
    audio,
    records,
    preferences,
    notices,
    desktop,
  });
}
