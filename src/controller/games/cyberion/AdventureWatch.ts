import { filesFrom, markOf, sourceOfLevel } from '../../../model/core/levels/LevelFiles';
import type { LevelReader, LevelSource, ReadLevel } from '../../../model/core/levels/LevelReader';
import { messageOf } from '../../../model/core/messageOf';
import { adventureOf } from '../../../model/cyberion/files/adventureOf';
import type { Workbench } from '../../../model/cyberion/workbench/Workbench';
import { AdventurePictures } from '../../../view/cyberion/AdventurePictures';
import type { Desk } from '../../workshop/Desk';

/** Keeps the workbench, and the shelf's copy of an adventure, in step with its author's files. */
export class AdventureWatch {
  /** False until they are first written, and again if they go. The shelf's copy is shown meanwhile. */
  hasFiles = false;
  private stamp: string | null = null;
  private isLooking = false;
  /** What the tables last said of themselves. A level keeps its labels on the shelf until these change. */
  private labels: { readonly name: string; readonly author: string } | null = null;

  constructor(
    private readonly desk: Desk,
    private readonly reader: LevelReader,
    private readonly bench: Workbench,
  ) {}

  /** Starts from the shelf's copy, so that there is something to show even if the files have a mistake now. */
  async begin(): Promise<void> {
    await this.read(sourceOfLevel(this.desk.pack));
    await this.look();
  }

  /** True if anything has changed. */
  async look(): Promise<boolean> {
    if (this.isLooking) return false;
    this.isLooking = true;
    try {
      const now = await this.desk.reopen();
      const stamp = now?.stamp ?? null;
      if (stamp === this.stamp) return false;
      this.stamp = stamp;
      this.hasFiles = now !== null;
      await this.read(now?.source ?? sourceOfLevel(this.desk.pack));
      return true;
    } finally {
      this.isLooking = false;
    }
  }

  /** A mistake leaves the shelf's copy as it was: it may be only half of a save. */
  private async read(source: LevelSource): Promise<void> {
    try {
      const read = await this.reader.read(source);
      await AdventurePictures.of(adventureOf(read.level).pictures).decoded;
      this.bench.take(read);
      await this.shelve(source, read);
    } catch (mistake) {
      this.bench.mistake = messageOf(mistake);
    }
  }

  private async shelve(source: LevelSource, { level, parts }: ReadLevel): Promise<void> {
    const { title: name, author } = adventureOf(level).settings;
    const before = this.labels ?? { name, author };
    this.labels = { name, author };
    const files = await filesFrom(source, parts);
    if (!this.hasFiles || markOf(files) === markOf(this.desk.pack)) return;
    await this.desk.shelve({
      ...files,
      ...(name !== before.name && { name }),
      ...(author !== before.author && { author }),
    });
  }
}
