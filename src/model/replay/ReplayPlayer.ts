import type { GameRules } from '../core/GameRules';
import { clamp } from '../core/geometry';
import { Run } from '../core/Run';
import type { WorldEvent } from '../core/World';
import { standingOfTakeOver } from '../records/earnings';
import type { Replay } from '../records/Replay';
import type { Standing } from '../records/StoredRun';
import { Recorder } from './Recorder';
import { Recording } from './Recording';

/** Plays a replay by its inputs, and seeks in it by its snapshots, which must be current: see `rebuild.ts`. */
export class ReplayPlayer {
  private readonly recording: Recording;
  private current: Run;
  /** Counted here, since a world that is not faithful to the recording may end early and stop its own count. */
  private position: number;

  /** Throws, with the cause, if these rules cannot show the replay. */
  constructor(
    rules: GameRules,
    readonly replay: Replay,
  ) {
    this.recording = Recording.from(rules, replay);
    this.position = this.startTick;
    this.current = this.recording.runAt(this.position);
  }

  /** A seek replaces it, so do not keep it. */
  get run(): Run {
    return this.current;
  }

  get standing(): Standing {
    return this.replay;
  }

  get tick(): number {
    return this.position;
  }

  get startTick(): number {
    return this.recording.first.tick;
  }

  get endTick(): number {
    return this.recording.last.tick;
  }

  /** False if the game has since changed its rules in place. The replay then jumps back on course at each snapshot. */
  get isFaithful(): boolean {
    return this.recording.firstFaithfulTick === this.startTick;
  }

  step(): readonly WorldEvent[] {
    const { recording } = this;
    if (this.position >= this.endTick) return [];
    const events = this.current.step(recording.inputAt(this.position++));

    const { tick, hasSnapshot } = recording.chapterAt(this.position);
    if (tick === this.position && hasSnapshot && tick <= recording.firstFaithfulTick) this.seek(tick);
    return events;
  }

  seek(tick: number): void {
    this.position = clamp(Math.round(tick), this.startTick, this.endTick);
    this.current = this.recording.runAt(this.position);
  }

  /** A run that goes on from this moment, with the replay so far as its past. */
  takeOver(): Recorder {
    const { rules, setup, world } = this.current;
    const past = Recording.from(rules, this.replay);
    past.truncate(this.position);
    const run = Run.resume(rules, setup, world.snapshot(), this.position);
    return new Recorder(run, past, standingOfTakeOver(run));
  }
}
