import type { GameRules } from '../core/GameRules';
import { oldestVersionOf } from '../core/modes';
import { Run, type RunSetup } from '../core/Run';
import { sumOf } from '../core/sumOf';
import type { BaseInput } from '../core/World';
import { readSnapshot, setupOf } from '../records/saves';
import type { Milestone, StoredRun } from '../records/StoredRun';
import { BOOKMARK_TICKS, Bookmarks } from './Bookmarks';
import { Chapter } from './Chapter';

/** Only a crowd of thousands, for many minutes, has snapshots that come to this. */
const SNAPSHOT_BUDGET_CHARACTERS = 4_000_000;

/** The past of a run: every input, in chapters that each open with a snapshot. It can find the world at any tick. */
export class Recording {
  readonly bookmarks = new Bookmarks();
  private readonly all: [Chapter, ...Chapter[]];
  /** The chapter that was last asked for. Only its inputs, and the last chapter's, are unpacked. */
  private reading = 0;

  constructor(
    readonly rules: GameRules,
    readonly setup: RunSetup,
    [first, ...later]: readonly Chapter[],
    private marked: readonly Milestone[] = [],
  ) {
    if (first === undefined) throw new Error('It has no recording.');
    this.all = [first, ...later];
  }

  /** Throws, with the cause, if this release does not have the rules that the run names. */
  static from(rules: GameRules, stored: StoredRun): Recording {
    const chapters = stored.chapters.map((chapter) => new Chapter(chapter));
    return new Recording(rules, setupOf(rules, stored), chapters, stored.milestones);
  }

  get chapters(): readonly Chapter[] {
    return this.all;
  }

  get first(): Chapter {
    return this.all[0];
  }

  get last(): Chapter {
    return this.all.at(-1) ?? this.first;
  }

  /** Where the inputs begin to lead to what they first did: the start, unless the game has changed its rules in place. */
  get firstFaithfulTick(): number {
    const oldest = oldestVersionOf(this.rules);
    return this.all.find(({ rulesVersion }) => rulesVersion >= oldest)?.tick ?? Infinity;
  }

  /** Ticks are nearly always asked for in order, so the search starts where the last one ended. */
  chapterAt(tick: number): Chapter {
    let index = Math.min(this.reading, this.all.length - 1);
    while (index > 0 && tick < (this.all[index]?.tick ?? 0)) index--;
    while (tick >= (this.all[index + 1]?.tick ?? Infinity)) index++;
    if (index !== this.reading && this.reading < this.all.length - 1) this.all[this.reading]?.store();
    this.reading = index;
    return this.all[index] ?? this.first;
  }

  /** The input that leads from `tick` to the next. An intent that was added to the game since then is idle. */
  inputAt(tick: number): BaseInput {
    const chapter = this.chapterAt(tick);
    const input = chapter.inputs[tick - chapter.tick];
    if (input === undefined) throw new Error(`The recording has no input for tick ${tick}.`);
    return { ...this.rules.idleInput, ...JSON.parse(input) };
  }

  /** The nearest snapshot before the tick, and then the inputs again. */
  runAt(tick: number): Run {
    const run = this.nearestBefore(tick);
    for (let at = run.ticks; at < tick; at++) {
      run.step(this.inputAt(at));
      // The next request is likely to be close to this one: a rewind asks on every frame.
      const isNear = tick - at <= 3 * BOOKMARK_TICKS;
      if (isNear && run.ticks === at + 1 && run.ticks % BOOKMARK_TICKS === 0) {
        this.bookmarks.add({ tick: run.ticks, snapshot: JSON.stringify(run.world.snapshot()) });
      }
    }
    return run;
  }

  /** Replaces the last chapter if that starts on the same tick. */
  add(chapter: Chapter): void {
    if (this.last.tick === chapter.tick) this.all[this.all.length - 1] = chapter;
    else this.all.push(chapter);
  }

  mark(milestone: Milestone): void {
    this.marked = [...this.marked, milestone];
  }

  /** Forgets everything after `tick`. */
  truncate(tick: number): void {
    this.all.splice(this.all.indexOf(this.chapterAt(tick)) + 1);
    this.last.truncate(tick);
    this.bookmarks.forgetAfter(tick);
    this.marked = this.marked.filter((milestone) => milestone.tick <= tick);
  }

  /** Packs all but the inputs that are still coming in, and keeps the whole within its budget. */
  compact(): void {
    this.all.at(-2)?.store();
    this.last.packSnapshot();

    const kept = this.all.filter((chapter) => chapter.hasSnapshot);
    if (sumOf(kept, (chapter) => chapter.packedSnapshotLength) <= SNAPSHOT_BUDGET_CHARACTERS) return;
    // Every other one goes. The inputs stay, so nothing is lost but speed in seeking.
    kept.slice(0, -2).forEach((chapter, index) => {
      if (index % 2 === 1 && chapter.rulesVersion === kept[index - 1]?.rulesVersion) chapter.dropSnapshot();
    });
  }

  store(): Pick<StoredRun, 'chapters' | 'milestones'> {
    const chapters = this.all.map((chapter) => chapter.store(chapter === this.last));
    return { chapters, milestones: [...this.marked] };
  }

  private nearestBefore(tick: number): Run {
    const { rules, setup } = this;
    const chapter = this.all.findLast((each) => each.tick <= tick && each.hasSnapshot) ?? this.first;
    const bookmark = this.bookmarks.latestUpTo(tick);
    if (bookmark !== undefined && bookmark.tick > chapter.tick)
      return Run.resume(rules, setup, JSON.parse(bookmark.snapshot), bookmark.tick);
    const snapshot = readSnapshot(rules, chapter.snapshot ?? 'null', chapter.rulesVersion);
    return Run.resume(rules, setup, snapshot, chapter.tick);
  }
}
