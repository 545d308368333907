import type { InputSchema } from './inputSchema';
import type { Json } from './Json';
import type { LevelReader } from './levels/LevelReader';
import type { Random } from './Random';
import type { BaseInput, World } from './World';

export interface Mode {
  readonly id: string;
  readonly name: string;
  /** One short line for the menu. */
  readonly description: string;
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
  /** Asked on every tick, of the world alone, so it must be cheap. */
  isMet(world: W): boolean;
}

/** The little that the Main Menu needs of a game's rules. It is loaded at launch, and the rest of them later. */
export interface Billing {
  readonly id: string;
  readonly title: string;
  /** The default comes first. */
  readonly modes: readonly [Mode, ...Mode[]];
  formatScore(score: number): string;
}

/** The model's half of a game: all that is needed to play it with no screen. */
export interface GameRules<
  W extends World<Input> = World,
  Input extends BaseInput = BaseInput,
> extends Billing {
  /**
   * One step for each change of the rules since the first release, oldest first, bringing a snapshot
   * up to the next version. The rules' version is therefore `upgrades.length + 1`.
   */
  readonly upgrades: readonly ((snapshot: Json) => Json)[];
  /** Hands off the controls. */
  readonly idleInput: Input;
  /** All that a player can give. A replay that holds anything else does not verify. */
  readonly inputSchema: InputSchema<Input>;

  readonly goals: readonly Goal<W>[];
  /** For a game that plays files. */
  readonly levelReader?: LevelReader;

  /** For a game with levels: the one that a mode plays when none is chosen. */
  defaultLevel?(mode: string): LevelData | null;
  createWorld(setup: WorldSetup): W;
  restoreWorld(snapshot: Json, setup: WorldSetup): W;
  /** An autopilot must not keep a world's objects between ticks: the world may be restored at any time. */
  createAutopilot(): Pilot<W, Input>;
  /** Any input that a player could give, whether it makes sense or not. */
  randomInput(random: Random): Input;
  /** Stars, medals or levels reached so far in this run. The best of each is kept for good, practice included. */
  bestsOf?(world: W): Readonly<Record<string, number>>;
  /** Up to four counts, by the label that they are shown with, that add up over a lifetime of runs. */
  countsOf(world: W): Readonly<Record<string, number>>;
}
