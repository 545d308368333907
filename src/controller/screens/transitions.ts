// The words that the table in `Game.ts` is written in, and the types that let the compiler check it.
import type { Scorecard } from '../../model/records/Scorecard';
import type { GameDefinition } from '../GameDefinition';
import type { Meet, MeetSoFar } from '../pentathlon/Meet';
import type { FinishedRun, NewRun, OpenedReplay, OpenedRun } from '../run/runs';
import type { Screen } from './Screen';
import type { SeedRequest } from './SeedScreen';

/** What each screen must be given. An exit that leads to it takes the same. */
export interface ScreenParams {
  readonly mainMenu: void;
  readonly game: OpenedRun;
  readonly gameOver: FinishedRun;
  readonly highScores: GameAndMode;
  readonly join: GameAndMode;
  readonly lobby: GameAndMode;
  readonly gamesOwn: Screen;
  readonly nameEntry: NewRun;
  readonly loading: OpenedRun;
  readonly replay: OpenedReplay;
  readonly saves: GameDefinition;
  readonly profiles: void;
  readonly workshop: void;
  /** A friend's file, if that is what has opened it. */
  readonly pentathlon: Scorecard | null;
  readonly events: void;
  readonly party: void;
  readonly standings: MeetSoFar;
  readonly heat: Meet;
  readonly seed: SeedRequest;
  readonly settings: GameDefinition;
  readonly controls: GameDefinition;
  readonly goals: GameDefinition;
  readonly howToPlay: GameAndMode;
}

export type ScreenName = keyof ScreenParams;

export interface GameAndMode {
  readonly game: GameDefinition;
  readonly mode: string;
}

interface Transition<To extends ScreenName = ScreenName> {
  readonly move: 'replace' | 'over' | 'alone' | 'back';
  readonly to: To;
}

export function over<To extends ScreenName>(to: To): Transition<To> {
  return { move: 'over', to };
}

export function alone<To extends ScreenName>(to: To): Transition<To> {
  return { move: 'alone', to };
}

/** To the screen that was kept, or to the Main Menu if none was. */
export const BACK: Transition<'mainMenu'> = { move: 'back', to: 'mainMenu' };

type Row = Readonly<Record<string, ScreenName | Transition>>;
type TargetOf<Entry> = Entry extends Transition<infer To> ? To : Entry & ScreenName;

export type ExitsOf<Exits extends Row> = {
  readonly [Name in keyof Exits]: (params: ScreenParams[TargetOf<Exits[Name]>]) => void;
};

/** A row of the table, as functions for a screen to call. */
export function exitsOf<Exits extends Row>(
  row: Exits,
  follow: (transition: Transition, params: ScreenParams[ScreenName]) => void,
): ExitsOf<Exits> {
  const exits = Object.entries(row).map(([name, entry]) => [
    name,
    (params: ScreenParams[ScreenName]) =>
      follow(typeof entry === 'string' ? { move: 'replace', to: entry } : entry, params),
  ]);
  return Object.fromEntries(exits);
}
