import type { BaseInput } from '../core/World';
import type { StoredChapter } from '../records/StoredRun';
import { Chapter } from './Chapter';

/** Only a crowd of thousands, for many minutes, has snapshots that come to this. */
const SNAPSHOT_BUDGET_CHARACTERS = 4_000_000;

/** Every input of a run, in chapters that each open with a snapshot. */
export class Recording {
  private chapters: [Chapter, ...Chapter[]];
  /** The one chapter, beside the last, whose inputs are unpacked. */
  private reading: Chapter | undefined;

  constructor(first: Chapter, later: readonly Chapter[] = []) {
    this.chapters = [first, ...later];
  }

  static from(stored: readonly StoredChapter[]): Recording | null {
    const [first, ...later] = stored.map((chapter) => new Chapter(chapter));
    return first === undefined ? null : new Recording(first, later);
  }

  get all(): readonly Chapter[] {
    return this.chapters;
  }

  get first(): Chapter {
    return this.chapters[0];
  }

  get last(): Chapter {
    return this.chapters.at(-1) ?? this.first;
  }

  chapterAt(tick: number): Chapter {
    return this.chapters.findLast((chapter) => chapter.tick <= tick) ?? this.first;
  }

  /** The input that leads from `tick` to the next. */
  inputAt(tick: number): BaseInput {
    const chapter = this.chapterAt(tick);
    if (chapter !== this.reading && this.reading !== this.last) this.reading?.store();
    this.reading = chapter;

    const input = chapter.inputs[tick - chapter.tick];
    if (input === undefined) throw new Error(`The recording has no input for tick ${tick}.`);
    return JSON.parse(input);
  }

  /** Replaces the last chapter if that starts on the same tick. */
  add(chapter: Chapter): void {
    if (this.last.tick === chapter.tick) this.chapters[this.chapters.length - 1] = chapter;
    else this.chapters.push(chapter);
  }

  /** Forgets everything after `tick`. */
  truncate(tick: number): void {
    this.chapters.splice(this.chapters.indexOf(this.chapterAt(tick)) + 1);
    this.last.truncate(tick);
  }

  /** Packs all but the inputs that are still coming in, and keeps the whole within its budget. */
  compact(): void {
    for (const chapter of this.chapters.slice(0, -1)) chapter.store();
    this.last.packSnapshot();

    const kept = this.chapters.filter((chapter) => chapter.hasSnapshot);
    if (kept.reduce((sum, chapter) => sum + chapter.packedSnapshotLength, 0) <= SNAPSHOT_BUDGET_CHARACTERS)
      return;
    // Every other one goes. The inputs stay, so nothing is lost but speed in seeking.
    kept.slice(0, -2).forEach((chapter, index) => {
      if (index % 2 === 1 && chapter.rulesVersion === kept[index - 1]?.rulesVersion) chapter.dropSnapshot();
    });
  }

  store(): StoredChapter[] {
    return this.chapters.map((chapter) => chapter.store(chapter === this.last));
  }
}
