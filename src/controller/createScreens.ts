// Every screen but the Main Menu. This script is loaded with the games', while the player looks at the menu.
import type { LaunchRequest } from '../model/records/bridge';
import type { Shell } from './createShell';
import type { Game } from './Game';
import { CalendarScreen } from './pentathlon/CalendarScreen';
import { EventsScreen } from './pentathlon/EventsScreen';
import { HeatScreen } from './pentathlon/HeatScreen';
import { Logbooks } from './pentathlon/Logbooks';
import { Meets } from './pentathlon/Meets';
import { PartyScreen } from './pentathlon/PartyScreen';
import { Sharing } from './pentathlon/Sharing';
import { StandingsScreen } from './pentathlon/StandingsScreen';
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
import { NameEntryScreen } from './screens/NameEntryScreen';
import { ProfilesScreen } from './screens/ProfilesScreen';
import { ReplayScreen } from './screens/ReplayScreen';
import { SavesScreen } from './screens/SavesScreen';
import type { ScreenContext } from './screens/ScreenContext';
import { SeedScreen } from './screens/SeedScreen';
import { SettingsScreen } from './screens/SettingsScreen';
import { FileOpener } from './services/FileOpener';
import { ProgressDialog } from './services/ProgressDialog';
import { Desks } from './workshop/Desks';
import { LevelActions } from './workshop/LevelActions';
import { Proofs } from './workshop/Proofs';
import { Shelf } from './workshop/Shelf';
import type { Workshop } from './workshop/Workshop';
import { WorkshopScreen } from './workshop/WorkshopScreen';

/** What starts, opens and shows a run. */
export interface Runs {
  readonly loader: RunLoader;
  readonly starter: RunStarter;
  readonly present: Present;
  readonly files: FileOpener;
}

/** Adds the screens to `game`, and gives what the Main Menu and the launch need of the parts behind them. */
export function createScreens(game: Game, shell: Shell, launch: LaunchRequest): Runs {
  const { frame, loop, audio, devices, hints, seats, screens, dialogs, notices } = shell;
  const { desktop, library, records, preferences } = shell;
  const scorekeeper = new Scorekeeper({ records, notices });
  const loader = new RunLoader({ records, library, notices, desktop, progress: new ProgressDialog(dialogs) });
  const starter = new RunStarter({
    records,
    seats,
    loader,
    preferences,
    scorekeeper,
    dialogs,
    notices,
    audio,
    fixedSeed: launch.seed,
  });
  const present: Present = (...params) =>
    new RunPresenter({ frame, audio, records, preferences, hints, seats }, ...params);
  const createPlayLoop = ({ game, recorder, ghost }: OpenedRun): PlayLoop =>
    new PlayLoop({ frame, audio, hints, preferences, records, scorekeeper, present }, game, recorder, ghost);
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
    screens,
    dialogs,
    notices,
    records,
    preferences,
    desktop,
    desks,
  };

  // prettier-ignore
  game.addScreens({
    game:       (run, exits) => new GameScreen({ frame, loop, audio, devices, hints, dialogs, records, preferences, starter, scorekeeper, seats, createPlayLoop }, run, exits),
    gameOver:   (run, exits) => new GameOverScreen({ frame, audio, hints, notices, records, preferences, starter, screens, mouse: devices.mouse }, run, exits),
    highScores: (chosen, exits) => new HighScoresScreen({ frame, audio, hints, records, preferences, library, loader, starter, shelf, screens, dialogs, notices, desktop }, chosen, exits),
    workshop:   (_, exits) => new WorkshopScreen({ context, workshop, actions, proofs, starter }, exits),
    pentathlon: (challenge, exits) => new CalendarScreen({ frame, audio, hints, screens, dialogs, notices, library, logbooks, meets, sharing, desktop }, challenge, exits),
    events:     (_, exits) => new EventsScreen({ frame, audio, hints, screens, notices, library, logbooks, meets, sharing }, exits),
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
    saves:      (chosen, exits) => new SavesScreen({ frame, hints, dialogs, records, starter }, chosen, exits),
    profiles:   (_, { back }) => new ProfilesScreen({ frame, audio, hints, screens, dialogs, notices, records }, back),
    settings:   (chosen, exits) => new SettingsScreen({ frame, audio, hints, notices, records, preferences, desktop }, chosen, exits),
    controls:   (chosen, { back }) => new ControlsScreen({ frame, audio, hints, devices, preferences, library }, chosen, back),
    goals:      (chosen, { back }) => new GoalsScreen({ frame, hints, records, library }, chosen, back),
    howToPlay:  (chosen, { back }) => new HowToPlayScreen({ frame, hints, preferences }, chosen, back),
  });

  const files = new FileOpener(
    { library, shelf, meets, loader, starter, screens, notices },
    game.exitsOf('outside'),
  );
  return { loader, starter, present, files };
}
