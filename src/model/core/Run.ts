import { fingerprint } from './fingerprint';
import type { GameRules, WorldSetup } from './GameRules';
import type { Json } from './Json';
import { modeOf, newestVersionOf } from './modes';
import { DEFAULT_OPTIONS } from './RunOptions';
import type { BaseInput, Outcome, World, WorldEvent } from './World';

export interface RunSetup extends WorldSetup {
  /** False for practice, whose score goes in no table. */
  readonly ranked: boolean;
}

type Defaulted = 'rulesVersion' | 'options';

/** A set-up that may leave out the rules' version and the options, to get the newest and the usual. */
export type RunRequest = Omit<RunSetup, Defaulted> & Partial<Pick<RunSetup, Defaulted>>;

export interface RunResult {
  readonly ticks: number;
  readonly outcome: Outcome;
  readonly score: number;
  readonly level: number;
  readonly hash: string;
  /** Each seat's, in a run for two. */
  readonly scores?: readonly number[];
}

/** One go at one game: how it began, how long it has lasted, and the world that has come of it. */
export class Run {
  private constructor(
    readonly rules: GameRules,
    readonly setup: RunSetup,
    readonly world: World,
    private ticksPlayed: number,
  ) {}

  /** The run holds even a built-in level, so that its save opens whatever becomes of that level later. */
  static start(rules: GameRules, request: RunRequest): Run {
    const { options = DEFAULT_OPTIONS } = request;
    const { id: mode } = modeOf(rules, request.mode, options);
    const setup = {
      ...request,
      options,
      rulesVersion: request.rulesVersion ?? newestVersionOf(rules, mode),
      level: request.level ?? rules.defaultLevel?.(mode) ?? null,
    };
    return new Run(rules, setup, rules.createWorld(setup), 0);
  }

  /** On a world that has been made ready by other hands, as an event's is. */
  static prepared(rules: GameRules, setup: RunSetup, world: World): Run {
    return new Run(rules, setup, world, 0);
  }

  static resume(rules: GameRules, setup: RunSetup, snapshot: Json, ticks: number): Run {
    return new Run(rules, setup, rules.restoreWorld(snapshot, setup), ticks);
  }

  get ticks(): number {
    return this.ticksPlayed;
  }

  get isOver(): boolean {
    return this.world.outcome !== 'playing';
  }

  step(input: BaseInput): readonly WorldEvent[] {
    if (this.isOver) return [];
    this.ticksPlayed++;
    return this.world.step(input);
  }

  result(): RunResult {
    const { outcome, score, level } = this.world;
    const scores = this.world.summary.seats?.map((seat) => seat.score);
    return { ticks: this.ticks, outcome, score, level, hash: this.hash(), ...(scores && { scores }) };
  }

  /** Equal for two runs only if their worlds are equal in every field, so comparable only within one layout. */
  hash(): string {
    return fingerprint(JSON.stringify(this.world.snapshot()));
  }

  /** Covers far less than the hash, but is the same in every release. */
  digest(): string {
    const { outcome, score, level } = this.world;
    return fingerprint([outcome, score, level, ...(this.rules.digestOf?.(this.world) ?? [])].join());
  }
}
