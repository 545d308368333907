import type { GameRules } from '../core/GameRules';
import { clamp } from '../core/geometry';
import { Run } from '../core/Run';
import type { WorldEvent } from '../core/World';
import type { Replay } from '../records/Replay';
import { setupOf } from '../records/saves';
import { Recorder } from './Recorder';
import { Recording } from './Recording';
import { Timeline } from './Timeline';

/**
 * Plays a replay. Under the rules that it was recorded with, its inputs alone carry it. Under other rules they
 * may lead astray, so it jumps back to the recorded world at each snapshot, and ends on the true score.
 */
export class ReplayPlayer {
  private readonly timeline: Timeline;
  private current: Run;
  /** Counted here, since a world that has gone astray may end early and stop its own count. */
  private position: number;

  /** Throws, with the cause, if these rules cannot show the replay. */
  constructor(
    rules: GameRules,
    readonly replay: Replay,
  ) {
    this.timeline = new Timeline(rules, setupOf(rules, replay), recordingOf(replay));
    // The end is the part most likely to be from newer rules, and that is better found out now.
    this.timeline.runAt(this.endTick);
    this.position = this.startTick;
    this.current = this.timeline.runAt(this.position);
  }

  /** A seek or a jump replaces it, so do not keep it. */
  get run(): Run {
    return this.current;
  }

  get assisted(): boolean {
    return this.replay.assisted;
  }

  get tick(): number {
    return this.position;
  }

  get startTick(): number {
    return this.timeline.recording.first.tick;
  }

  get endTick(): number {
    return this.timeline.recording.last.tick;
  }

  /** All of it was recorded under these rules. */
  get isFaithful(): boolean {
    return this.timeline.recording.all.every(({ tick }) => this.timeline.isFaithfulAt(tick));
  }

  step(): readonly WorldEvent[] {
    const { timeline, position } = this;
    if (position >= this.endTick) return [];
    const events = timeline.replay(this.current, position);

    const next = timeline.recording.chapterAt(++this.position);
    if (next.tick === this.position && next.hasSnapshot && !timeline.isFaithfulAt(position))
      this.seek(next.tick);
    return events;
  }

  seek(tick: number): void {
    this.position = clamp(Math.round(tick), this.startTick, this.endTick);
    this.current = this.timeline.runAt(this.position);
  }

  /** An assisted run that goes on from this moment, with the replay so far as its past. */
  takeOver(): Recorder {
    const { rules, setup, world } = this.current;
    const past = recordingOf(this.replay);
    past.truncate(this.position);
    return new Recorder(Run.resume(rules, setup, world.snapshot(), this.position), past, true);
  }
}

export function recordingOf({ chapters }: Replay): Recording {
  const recording = Recording.from(chapters);
  if (recording === null) throw new Error('The replay has nothing in it.');
  return recording;
}
