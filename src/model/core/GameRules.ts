import type { Vector } from './geometry';
import type { InputSchema } from './inputSchema';
import type { Json } from './Json';
import type { LevelReader } from './levels/LevelReader';
import type { NonEmpty } from './NonEmpty';
import type { PentathlonEvent } from './PentathlonEvent';
import type { Random } from './Random';
import type { RunOptions } from './RunOptions';
import type { Seat } from './seats';
import type { Mind } from './standIns/Mind';
import type { BaseInput, World, WorldEvent } from './World';

/** A ship, a survivor: someone to play as. */
export interface Character {
  readonly id: string;
  readonly name: string;
  /** How they play, in under 70 characters. */
  readonly description: string;
  /** The id of the goal that must be met first. */
  readonly openedBy?: string;
}

export interface Cast {
  /** What the mode calls one of them, such as "Ship". */
  readonly label: string;
  /** The first is the default, and is always open. */
  readonly characters: NonEmpty<Character>;
}

export interface Mode {
  readonly id: string;
  readonly name: string;
  /** One short line for the menu. */
  readonly description: string;
  /** Of its newest rules, which new runs take; 1 if absent. The game keeps every earlier version, for old runs. */
  readonly rulesVersion?: number;
  readonly hasDifficulties?: boolean;
  /** Its world takes a second seat's intents when the set-up's options ask for two. */
  readonly hasTwoSeats?: boolean;
  /** The game's long mode with an ending. The Main Menu marks it, and the other modes' Game Over points to it. */
  readonly isBigAdventure?: boolean;
  /** Beside each top ten for one player, it keeps a table of the ten fastest wins. */
  readonly hasFastestWins?: boolean;
  readonly cast?: Cast;
}

/** A level as plain data, so that a save can hold it after its file has moved. */
export interface LevelData {
  /** Levels with the same key share a top ten. Null is the mode's own, which the Main Menu shows. */
  readonly key: string | null;
  readonly name: string;
  /** Only the game that read it knows its shape. */
  readonly content: Json;
}

/** All that a new world depends on. */
export interface WorldSetup {
  readonly seed: number;
  readonly mode: string;
  /** Of the mode's rules. An old save or replay names its own. */
  readonly rulesVersion: number;
  readonly options: RunOptions;
  /** Null in a game that has no levels. */
  readonly level: LevelData | null;
}

/** Anything that plays: it reads the world and gives the input that a person could give. */
export interface Pilot<W, Input> {
  decide(world: W): Input;
}

/** Something to try for, beyond a score. */
export interface Goal<W> {
  /** Stored once the goal is met. */
  readonly id: string;
  readonly title: string;
  /** What to do, in under 70 characters. */
  readonly description: string;
  /** The id of the one mode that it is met in and listed under. Without it, it is one of the game's general goals. */
  readonly mode?: string;
  /** Asked on every tick, of the world alone, so it must be cheap. */
  isMet(world: W): boolean;
  /** For a goal that is reached by degrees, so that the player can see how near they have come. */
  readonly progress?: GoalProgress<W>;
}

export interface GoalProgress<W> {
  readonly target: number;
  /** Without one, a plain count. */
  readonly unit?: 'ticks' | 'percent';
  countOf(world: W): number;
}

/** Where a player is, in the world's own units: all that is kept of a ghost. */
export interface Whereabouts extends Vector {
  /** Which map or road that is on. A game draws a ghost only where its own player is. */
  readonly place: number;
  /** Whatever else the game draws it by, such as the way that it faces. */
  readonly pose: number;
}

/** What a replay's bar marks. */
export type MilestoneKind = 'level' | 'boss' | 'death' | 'turn';

/** The little that the Main Menu needs of a game's rules. It is loaded at launch, and the rest of them later. */
export interface Billing {
  readonly id: string;
  readonly title: string;
  /** The default comes first. */
  readonly modes: NonEmpty<Mode>;
  /** Its place among the games in the headless tool, from 1. Games without one come last. */
  readonly order?: number;
  formatScore(score: number): string;
}

/** The model's half of a game: all that is needed to play it with no screen. */
export interface GameRules<
  W extends World<Input> = World,
  Input extends BaseInput = BaseInput,
> extends Billing {
  /**
   * Only for a game that has changed its rules in place, rather than keep them by `rulesVersion`: a step for each
   * change, which brings a snapshot up to the next version. Its old runs still open, but no longer verify.
   */
  readonly upgrades?: readonly ((snapshot: Json) => Json)[];
  /** Hands off the controls. */
  readonly idleInput: Input;
  /** All that a player can give. A replay that holds anything else does not verify. */
  readonly inputSchema: InputSchema<Input>;

  readonly goals: readonly Goal<W>[];
  /** Eight or more. The days are drawn from the first eight, so their order must never change. */
  readonly pentathlonEvents?: readonly PentathlonEvent<W, Input>[];
  /** For a game that plays files. */
  readonly levelReader?: LevelReader;

  /** For a game with levels: the one that a mode plays when none is chosen. */
  defaultLevel?(mode: string): LevelData | null;
  /** For a mode with checkpoints: the level that Play Again starts after this run, if not the run's own. */
  checkpointOf?(world: W): LevelData | undefined;
  /** True for a player's own level. It could be made to hand out any goal, so none is met on it. */
  isHomeMade?(setup: WorldSetup, world: W): boolean;
  createWorld(setup: WorldSetup): W;
  restoreWorld(snapshot: Json, setup: WorldSetup): W;
  /** An autopilot must not keep a world's objects between ticks: the world may be restored at any time. */
  createAutopilot(seat?: Seat): Pilot<W, Input>;
  /** How the stand-in players think in this mode, if not as its autopilot does. A habit is a choice to commit to, such as a gun. */
  createMind?(setup: WorldSetup, seat: Seat, habit?: string): Mind<W, Input> | undefined;
  /** The best cheap trick that is known for this mode, if that is more than doing nothing. */
  createLazyPlayer?(setup: WorldSetup, seat: Seat): Pilot<W, Input> | undefined;
  /** Any input that a player could give, whether it makes sense or not. */
  randomInput(random: Random): Input;
  /** Stars, medals or levels reached so far in this run. The best of each is kept for good, practice included. */
  bestsOf?(world: W): Readonly<Record<string, number>>;
  /** Up to four counts, by the label that they are shown with, that add up over a lifetime of runs. */
  countsOf(world: W): Readonly<Record<string, number>>;
  /** How far a run got, such as "12 fares", for its row in High Scores. A game with stages needs none. */
  reachedIn?(world: W): string;
  /**
   * A few whole numbers, beside the score and level, that show when two runs have parted: where the player is, how
   * many enemies there are. Replays store them, so for released rules they must never change.
   */
  digestOf?(world: W): readonly number[];
  /** For a game whose replays can be raced. Null while the player is not on the field. Only asked in a run for one. */
  whereaboutsOf?(world: W): Whereabouts | null;
  /** The events that a replay's bar marks. A new level is marked without asking. */
  readonly milestones?: Readonly<Partial<Record<WorldEvent['type'], MilestoneKind>>>;
}
