// With `createShell` and `createScreens`, this makes the controller's parts and hands each what it needs.
import type { LevelSource } from '../model/core/levels/LevelReader';
import type { Startup } from '../model/records/bridge';
import { createShell, type Platform } from './createShell';
import { Game } from './Game';
import { modeById } from './GameDefinition';
import { Demo, type CreateDemo } from './run/Demo';
import { MainMenuScreen } from './screens/MainMenuScreen';
import { EventRouter } from './services/EventRouter';
import { handleFaults } from './services/handleFaults';
import { WindowCloser } from './services/WindowCloser';

/** Opens the first screen, and gives what is to hear the main process. */
export async function createApp(platform: Platform, startup: Startup): Promise<EventRouter> {
  const { launch } = startup;
  const shell = createShell(platform, startup);
  const { window, frame, loop, audio, devices, hints, seats, screens, notices } = shell;
  const { desktop, library, records, preferences } = shell;
  const game = new Game(screens);
  const exits = game.exitsOf('outside');

  const runs = library.loadAlso(async () =>
    (await import('./createScreens')).createScreens(game, shell, launch),
  );
  const createDemo: CreateDemo = (...params) =>
    new Demo({ frame, loop, preferences, library, runs }, ...params);
  // prettier-ignore
  game.addScreens({
    mainMenu: (_, exits) => new MainMenuScreen({ frame, loop, audio, hints, records, preferences, screens, notices, seats, library, runs, desktop, createDemo }, exits),
  });

  if (launch.game !== undefined) await library.load();
  handleFaults({ window, screens, loop, audio, notices }, exits.back);
  exits.mainMenu();
  if (launch.twoPlayers === true) seats.lendKeyboard();
  const launched = library.find(launch.game);
  if (launched !== undefined) {
    const { mode, options } = launch;
    const choice = { mode: modeById(launched, mode).id, options, level: null, ranked: true };
    runs().starter.start({ game: launched, choice }, exits.play);
  } else if (launch.game !== undefined) {
    notices.post({ subject: 'load', tone: 'problem', text: library.problemWith(launch.game) });
  }

  const openFile = (source: LevelSource): Promise<void> =>
    library.load().then(() => runs().files.open(source));
  const closer = new WindowCloser({ screens, records, desktop });
  return new EventRouter({
    screens,
    openFile,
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
