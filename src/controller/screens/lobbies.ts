// A game's own screens between the Main Menu and a run. Where it has none, these go straight on.
import type { RunChoice } from '../GameDefinition';
import type { Seats } from '../input/Seats';
import type { NewRun, OpenedRun } from '../run/runs';
import type { RunStarter } from '../run/RunStarter';
import type { Screen } from './Screen';
import type { ScreenContext } from './ScreenContext';
import type { GameAndMode } from './transitions';

interface Dependencies {
  readonly context: ScreenContext;
  readonly starter: RunStarter;
  readonly seats: Pick<Seats, 'players'>;
}

interface Exits {
  readonly play: (run: OpenedRun) => void;
  readonly practise: (run: OpenedRun) => void;
  readonly askName: (run: NewRun) => void;
  readonly show: (screen: Screen) => void;
  readonly mainMenu: () => void;
}

export function openLobby(
  { context, starter, seats }: Dependencies,
  { game, mode }: GameAndMode,
  exits: Exits,
): Screen | undefined {
  const count = seats.players === null ? 1 : 2;
  const play = (choice: RunChoice, returnTo?: Screen): void => {
    if (returnTo !== undefined) starter.start({ game, choice }, exits.practise);
    else if (game.asksNameFirst === true && count === 1) exits.askName({ game, choice });
    else starter.start({ game, choice }, exits.play);
  };
  const lobby = game.lobby?.(context, mode, { play, show: exits.show, mainMenu: exits.mainMenu }, count);
  if (lobby === undefined) play({ mode, level: null, ranked: true });
  return lobby;
}

export function openLoading(
  context: ScreenContext,
  opened: OpenedRun,
  exits: Pick<Exits, 'play'>,
): Screen | undefined {
  const screen = opened.game.loadingScreen?.(context, opened.recorder.run.world, () => exits.play(opened));
  if (screen === undefined) exits.play(opened);
  return screen;
}
