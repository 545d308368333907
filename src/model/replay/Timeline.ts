import type { GameRules } from '../core/GameRules';
import { Run, type RunSetup } from '../core/Run';
import { secondsToTicks } from '../core/time';
import type { WorldEvent } from '../core/World';
import { rulesVersionOf, upgradeSnapshot } from '../records/saves';
import type { Recording } from './Recording';

export const BOOKMARK_TICKS = secondsToTicks(1);

/** Enough for the 30 s that rewind reaches. */
const MAX_BOOKMARKS = 32;

/** Finds the world at any moment of a recording: the nearest snapshot before it, and then the inputs again. */
export class Timeline {
  /** Snapshots a second apart, around wherever the run last was. They live in memory only. */
  private readonly bookmarks = new Map<number, string>();

  constructor(
    readonly rules: GameRules,
    readonly setup: RunSetup,
    readonly recording: Recording,
  ) {}

  /** False if that tick was played under other rules, and so would not come out the same again. */
  isFaithfulAt(tick: number): boolean {
    return this.recording.chapterAt(tick).rulesVersion === rulesVersionOf(this.rules);
  }

  bookmark(tick: number, snapshot: string): void {
    this.bookmarks.set(tick, snapshot);
    if (this.bookmarks.size <= MAX_BOOKMARKS) return;
    const farthest = [...this.bookmarks.keys()].reduce((a, b) =>
      Math.abs(a - tick) > Math.abs(b - tick) ? a : b,
    );
    this.bookmarks.delete(farthest);
  }

  /** Forgets everything after `tick`. */
  truncate(tick: number): void {
    this.recording.truncate(tick);
    for (const later of this.bookmarks.keys()) if (later > tick) this.bookmarks.delete(later);
  }

  runAt(tick: number): Run {
    const run = this.nearestBefore(tick);
    for (let at = run.ticks; at < tick; at++) {
      this.replay(run, at);
      // The next request is likely to be close to this one: a rewind asks on every frame.
      const isNear = tick - at <= 3 * BOOKMARK_TICKS;
      if (isNear && run.ticks === at + 1 && run.ticks % BOOKMARK_TICKS === 0) {
        this.bookmark(run.ticks, JSON.stringify(run.world.snapshot()));
      }
    }
    return run;
  }

  /** Plays the recorded input of `tick`. An intent that was added to the game since then is idle. */
  replay(run: Run, tick: number): readonly WorldEvent[] {
    return run.step({ ...this.rules.idleInput, ...this.recording.inputAt(tick) });
  }

  private nearestBefore(tick: number): Run {
    const { rules, setup, recording } = this;
    const chapter =
      recording.all.findLast((each) => each.tick <= tick && each.hasSnapshot) ?? recording.first;
    const marked = Math.max(-1, ...[...this.bookmarks.keys()].filter((at) => at <= tick));
    const bookmark = this.bookmarks.get(marked);

    if (bookmark !== undefined && marked > chapter.tick)
      return Run.resume(rules, setup, JSON.parse(bookmark), marked);
    const snapshot = upgradeSnapshot(rules, chapter.snapshot ?? 'null', chapter.rulesVersion);
    return Run.resume(rules, setup, snapshot, chapter.tick);
  }
}
