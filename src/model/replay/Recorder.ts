import { fingerprint } from '../core/fingerprint';
import type { GameRules } from '../core/GameRules';
import type { Json } from '../core/Json';
import type { Run } from '../core/Run';
import { secondsToTicks } from '../core/time';
import type { BaseInput, WorldEvent } from '../core/World';
import { checksumOf, type Replay } from '../records/Replay';
import type { Rival } from '../records/Rival';
import type { SavedRun } from '../records/SavedRun';
import { restoreRun, saveRun, storedRunOf } from '../records/saves';
import { CHAPTER_TICKS, standingSchema, UNAIDED, type Standing, type StoredRun } from '../records/StoredRun';
import { BOOKMARK_TICKS } from './Bookmarks';
import { Chapter } from './Chapter';
import { Recording } from './Recording';

const REWIND_TICKS = secondsToTicks(30);

/** Plays a run and writes its recording. It can be saved, wound back, and in the end made into a replay. */
export class Recorder {
  /** In a race. It is saved with the run, but is no part of its replay. */
  rival: Rival | undefined;
  private readonly recording: Recording;
  private currentStanding: Standing;
  private furthestTick: number;
  /** A bookmark, a chapter and a save often fall on one tick, and share this. */
  private thisTick: { snapshot?: Json; text?: string } = {};

  constructor(
    private current: Run,
    earlier: Recording | null = null,
    standing: Standing = UNAIDED,
  ) {
    this.recording = earlier ?? new Recording(current.rules, current.setup, [this.newChapter()]);
    // A whole save may be given as its standing, and the schema takes just that part.
    this.currentStanding = standingSchema.parse(standing);
    this.furthestTick = current.ticks;
    if (this.recording.firstFaithfulTick > current.ticks) this.recording.add(this.newChapter());
  }

  /** From a save's snapshot, which must be current: see `rebuild.ts`. Throws, with the cause, if it cannot be. */
  static restore(rules: GameRules, save: SavedRun): Recorder {
    const earlier = save.chapters.length === 0 ? null : Recording.from(rules, save);
    return new Recorder(restoreRun(rules, save), earlier, save);
  }

  /** A rewind replaces it, so do not keep it. */
  get run(): Run {
    return this.current;
  }

  get standing(): Standing {
    return this.currentStanding;
  }

  /** How far back a rewind can go: 30 s from the furthest point reached. */
  get earliestTick(): number {
    return Math.max(this.recording.firstFaithfulTick, this.furthestTick - REWIND_TICKS);
  }

  /** Once a second, when a snapshot has been taken anyway. At other times, saving a large world would hold a frame up. */
  get isCheapToSave(): boolean {
    return this.thisTick.snapshot !== undefined && !this.recording.last.isPacking;
  }

  /** For what the world cannot see, such as a slower clock. */
  changeStanding(change: Partial<Standing>): void {
    this.currentStanding = { ...this.currentStanding, ...change };
  }

  step(input: BaseInput): readonly WorldEvent[] {
    const { current, recording } = this;
    if (current.isOver) return [];
    if (input.invincible === true) this.changeStanding({ assisted: true });

    // A snapshot is taken at the end of one step and made a text at the start of the next, so that no frame pays for both.
    if (current.ticks - recording.last.tick >= CHAPTER_TICKS) recording.add(this.newChapter());
    if (current.ticks % BOOKMARK_TICKS === 0)
      recording.bookmarks.add({ tick: current.ticks, snapshot: this.snapshot });

    const levelBefore = current.world.level;
    // The world is given what was recorded, not what was meant, so a replay cannot differ.
    recording.last.append(JSON.stringify(input));
    const events = current.step(recording.inputAt(current.ticks));
    this.thisTick = {};
    this.furthestTick = Math.max(this.furthestTick, current.ticks);
    this.markMilestones(events, levelBefore);

    // Packing has the frames in between.
    const phase = current.ticks % BOOKMARK_TICKS;
    if (phase === 0) this.thisTick.snapshot = current.world.snapshot();
    else if (phase === BOOKMARK_TICKS / 2) recording.compact();
    else if (phase > 1) recording.last.packSlice();
    return events;
  }

  /** What came after is forgotten, so the replay shows the run as it finally stood. */
  rewindTo(tick: number): void {
    const target = Math.max(tick, this.earliestTick);
    if (target >= this.current.ticks) return;
    this.current = this.recording.runAt(target);
    this.recording.truncate(target);
    this.thisTick = {};
    this.changeStanding({ assisted: true });
  }

  save(): SavedRun {
    const { rival } = this;
    return saveRun(this.current, { ...this.store(), ...(rival && { rival }) }, this.snapshot);
  }

  toReplay(name: string): Replay {
    this.recording.add(this.newChapter());
    const stored = this.store();
    const checksum = checksumOf(stored);
    const id = fingerprint(`${checksum} ${stored.assisted}`);
    return { id, name, result: this.current.result(), ...stored, checksum };
  }

  private get snapshot(): string {
    return (this.thisTick.text ??= JSON.stringify(this.thisTick.snapshot ?? this.current.world.snapshot()));
  }

  private store(): StoredRun {
    return { ...storedRunOf(this.current), ...this.currentStanding, ...this.recording.store() };
  }

  private newChapter(): Chapter {
    return Chapter.begin(this.current, this.snapshot);
  }

  private markMilestones(events: readonly WorldEvent[], levelBefore: number): void {
    const { rules, world, ticks: tick } = this.current;
    if (world.level > levelBefore) this.recording.mark({ tick, kind: 'level' });
    for (const { type } of events) {
      const kind = rules.milestones?.[type];
      if (kind !== undefined) this.recording.mark({ tick, kind });
    }
  }
}
