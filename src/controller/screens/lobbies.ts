// The screens between the Main Menu and a run. Where a game needs none, these go straight on.
import { needsSetUp } from '../../model/records/setUps';
import { asksNameFirst, modeById, type RunChoice } from '../GameDefinition';
import type { Seats } from '../input/Seats';
import type { NewRun, OpenedRun } from '../run/runs';
import type { RunStarter } from '../run/RunStarter';
import type { Preferences } from '../services/Preferences';
import type { Screen } from './Screen';
import type { ScreenContext } from './ScreenContext';
import { SetUpScreen } from './SetUpScreen';
import type { GameAndMode } from './transitions';

interface Dependencies {
  readonly context: ScreenContext;
  readonly starter: RunStarter;
  readonly preferences: Preferences;
  readonly seats: Pick<Seats, 'players'>;
}

interface Exits {
  readonly play: (run: OpenedRun) => void;
  readonly practise: (run: OpenedRun) => void;
  readonly askName: (run: NewRun) => void;
  readonly show: (screen: Screen) => void;
  readonly join: (chosen: GameAndMode) => void;
  readonly mainMenu: () => void;
}

export function openLobby(
  { context, starter, preferences, seats }: Dependencies,
  { game, mode }: GameAndMode,
  exits: Exits,
): Screen | undefined {
  const row = modeById(game, mode);
  if (row.hasTwoSeats !== true) seats.players = null;
  const count = seats.players === null ? 1 : 2;
  const play = (choice: RunChoice, returnTo?: Screen): void => {
    if (returnTo !== undefined) starter.start({ game, choice }, exits.practise);
    else if (asksNameFirst(game, mode) && count === 1) exits.askName({ game, choice });
    else starter.start({ game, choice }, exits.play);
  };
  const own = { play, show: exits.show, mainMenu: exits.mainMenu };
  if (needsSetUp(row))
    return new SetUpScreen({ context, preferences, seats }, { game, mode }, { ...own, join: exits.join });

  const lobby = game.lobby?.(context, mode, own, count);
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
