import type { GameRules } from '../core/GameRules';
import type { Run } from '../core/Run';
import { secondsToTicks } from '../core/time';
import type { BaseInput, WorldEvent } from '../core/World';
import { checksumOf, type Replay } from '../records/Replay';
import type { SavedRun } from '../records/SavedRun';
import { restoreRun, rulesVersionOf, saveRun } from '../records/saves';
import { CHAPTER_TICKS } from '../records/StoredRun';
import { Chapter } from './Chapter';
import { Recording } from './Recording';
import { BOOKMARK_TICKS, Timeline } from './Timeline';

const REWIND_TICKS = secondsToTicks(30);

/** A run that is being played and recorded. It can be saved, wound back, and in the end made into a replay. */
export class Recorder {
  private readonly timeline: Timeline;
  private furthestTick: number;
  /** A bookmark, a chapter and a save often fall on one tick, and share this. */
  private snapshotOfThisTick: string | null = null;

  constructor(
    private current: Run,
    earlier: Recording | null = null,
    private isAssisted = false,
  ) {
    const recording = earlier ?? new Recording(this.newChapter());
    this.timeline = new Timeline(current.rules, current.setup, recording);
    this.furthestTick = current.ticks;
    if (!this.timeline.isFaithfulAt(current.ticks)) recording.add(this.newChapter());
  }

  /** Throws, with the cause, if these rules cannot go on from the save. */
  static restore(rules: GameRules, save: SavedRun): Recorder {
    return new Recorder(restoreRun(rules, save), Recording.from(save.chapters), save.assisted);
  }

  /** A rewind replaces it, so do not keep it. */
  get run(): Run {
    return this.current;
  }

  get assisted(): boolean {
    return this.isAssisted;
  }

  /** How far back a rewind can go: 30 s from the furthest point reached, and never into other rules. */
  get earliestTick(): number {
    const { recording } = this.timeline;
    const faithful =
      recording.all.find((chapter) => this.timeline.isFaithfulAt(chapter.tick)) ?? recording.last;
    return Math.max(faithful.tick, this.furthestTick - REWIND_TICKS);
  }

  /** For help that the world cannot see, such as a slower clock. */
  markAssisted(): void {
    this.isAssisted = true;
  }

  step(input: BaseInput): readonly WorldEvent[] {
    const { current, timeline } = this;
    if (current.isOver) return [];
    this.isAssisted ||= input.invincible === true;

    // The world is given what was recorded, not what was meant, so a replay cannot differ.
    timeline.recording.last.append(JSON.stringify(input));
    const events = timeline.replay(current, current.ticks);
    this.snapshotOfThisTick = null;
    this.furthestTick = Math.max(this.furthestTick, current.ticks);

    if (current.ticks - timeline.recording.last.tick >= CHAPTER_TICKS)
      timeline.recording.add(this.newChapter());
    // Packing is kept half a second from the snapshots, so that no frame pays for both.
    const phase = current.ticks % BOOKMARK_TICKS;
    if (phase === 0) timeline.bookmark(current.ticks, this.snapshot);
    else if (phase === BOOKMARK_TICKS / 2) timeline.recording.compact();
    return events;
  }

  /** What came after is forgotten, so the replay shows the run as it finally stood. */
  rewindTo(tick: number): void {
    const target = Math.max(tick, this.earliestTick);
    if (target >= this.current.ticks) return;
    this.current = this.timeline.runAt(target);
    this.timeline.truncate(target);
    this.snapshotOfThisTick = null;
    this.isAssisted = true;
  }

  save(): SavedRun {
    const chapters = this.timeline.recording.store();
    return { ...saveRun(this.current, this.snapshot), assisted: this.isAssisted, chapters };
  }

  toReplay(name: string): Replay {
    this.timeline.recording.add(this.newChapter());
    const { game, mode, seed, level, assisted, chapters } = this.save();
    const stored = { game, mode, seed, level, assisted, chapters };
    return { name, result: this.current.result(), ...stored, checksum: checksumOf(stored) };
  }

  private get snapshot(): string {
    return (this.snapshotOfThisTick ??= JSON.stringify(this.current.world.snapshot()));
  }

  private newChapter(): Chapter {
    return Chapter.begin(this.current.ticks, rulesVersionOf(this.current.rules), this.snapshot);
  }
}
