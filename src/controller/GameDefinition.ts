import type { Billing, GameRules, Mode } from '../model/core/GameRules';
import type { NonEmpty } from '../model/core/NonEmpty';
import type { ReadOnly } from '../model/core/ReadOnly';
import type { Difficulty } from '../model/core/RunOptions';
import type { Seat } from '../model/core/seats';
import type { BaseInput, World, WorldEvent } from '../model/core/World';
import type { GameLook, Marquee } from '../view/GameLook';
import type { GameLabel } from '../view/screens/parts';
import type { Actions } from './input/Bindings';
import type { Controls } from './input/Controls';
import type { RunChoice } from './run/RunChoice';
import type { Screen } from './screens/Screen';
import type { ScreenContext } from './screens/ScreenContext';
import type { LevelKit } from './workshop/LevelKit';

export type { RunChoice };

/** Where a game's own screens can lead. */
export interface LobbyExits {
  /** With `returnTo`, leaving the run comes back to that screen, which is the open one, as a trial from an editor does. */
  play(choice: RunChoice, returnTo?: Screen): void;
  /** Another screen of the game's own. */
  show(screen: Screen): void;
  mainMenu(): void;
}

/** A game's own screen for starting its big adventure from somewhere that the player has reached before. */
export interface StartPicker {
  /** Of the button on the set-up screen, such as "Practise". */
  readonly label: string;
  /** A choice passed to `exits.play` takes its difficulty and characters from the set-up screen. */
  open(
    context: ScreenContext,
    exits: LobbyExits,
    back: () => void,
    seats: 1 | 2,
    difficulty: Difficulty,
  ): Screen;
}

/** What is known of a game before its code has been loaded. */
export interface GameOutline {
  readonly rules: Billing;
  readonly look: Marquee;
}

/** All that the shell knows of a game: its model, its view, and how a player's hands reach the model. */
export interface GameDefinition<
  W extends World<Input> = World,
  Input extends BaseInput = BaseInput,
  Event extends WorldEvent = WorldEvent,
  Action extends string = string,
> extends GameOutline {
  readonly rules: GameRules<W, Input>;
  readonly look: GameLook<W, Event, Input>;
  /** An action named `fire` is ignored for a moment as Game Over opens. */
  readonly actions: Actions<Action>;
  /** What High Scores calls the level reached, such as "Stage". Without it, none is shown. */
  readonly levelLabel?: string;
  /** How many places Game Over shows, if not all ten. */
  readonly endTableLength?: number;
  /** Between its lobby and the run, rather than at Game Over. */
  readonly asksNameFirst?: boolean;
  /** A screen of the game's own between Play and the run, such as a title card or a level picker, if the mode has one. */
  lobby?(context: ScreenContext, mode: string, exits: LobbyExits, seats: 1 | 2): Screen | undefined;
  readonly startPicker?: StartPicker;
  /** For the Workshop. It is loaded when that is first opened. */
  loadKit?(): Promise<LevelKit>;
  /** A screen of the game's own between Continue and the run. That opens paused, on one frame, so its pictures must be ready. */
  loadingScreen?(context: ScreenContext, world: ReadOnly<W>, done: () => void): Screen;
  /** For a game with a Quit of its own: true for the event that saves and leaves, as Save and Quit does. */
  leavesOn?(event: Event): boolean;
  /** Called once a tick for each seat. */
  readInput(controls: Controls<Action>, world: ReadOnly<W>, seat: Seat): Input;
}

export function labelOf({ rules, look }: GameOutline): GameLabel {
  return { id: rules.id, title: rules.title, look };
}

/** The game with this id, or else the first. */
export function gameById<Game extends GameOutline>(
  games: NonEmpty<Game>,
  id: string | null | undefined,
): Game {
  return games.find(({ rules }) => rules.id === id) ?? games[0];
}

/** The mode with this id, or else the default. */
export function modeById({ rules }: GameOutline, id: string | undefined): Mode {
  return rules.modes.find((mode) => mode.id === id) ?? rules.modes[0];
}

/** A big adventure never does, so that Enter on its set-up screen starts it. */
export function asksNameFirst(game: GameDefinition, mode: string): boolean {
  return game.asksNameFirst === true && modeById(game, mode).isBigAdventure !== true;
}
