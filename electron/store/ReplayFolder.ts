import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { REPLAY_EXTENSION } from '../../src/model/records/replayFile';
import { replayIdsIn, type Scores } from '../../src/model/records/Scores';
import { causeOf } from '../files/fileErrors';
import { writeDurably } from '../files/writeDurably';
import type { StoreContext } from './StoredRecord';

export const REPLAY_FOLDER = 'replays';

/** The replay of each top-ten score, a file each. They are seldom written twice, so they have no good copy. */
export class ReplayFolder {
  readonly name = `${REPLAY_FOLDER}/`;
  /** Those stored or read since the launch, which are written again if their files go. */
  private readonly held = new Map<string, Uint8Array>();
  private readonly due = new Set<string>();
  /** Those whose scores the player has pushed out or deleted. */
  private readonly departing = new Set<string>();
  private lastFlush = Promise.resolve(true);

  constructor(private readonly context: StoreContext) {}

  has(id: string): boolean {
    return this.held.has(id) || existsSync(this.pathOf(id));
  }

  /** True once it is on disk. After false it stays in memory and is tried again. */
  store(id: string, bytes: Uint8Array): Promise<boolean> {
    this.held.set(id, bytes);
    this.due.add(id);
    return this.flush();
  }

  async read(id: string): Promise<Uint8Array> {
    const bytes = this.held.get(id) ?? new Uint8Array(await readFile(this.pathOf(id)));
    if (!this.held.has(id)) this.held.set(id, bytes);
    return bytes;
  }

  /** Only a replay that was seen to leave is removed, so scores that were lost to damage keep theirs. */
  noteDepartures(before: Scores, after: Scores): void {
    const staying = replayIdsIn(after);
    for (const id of replayIdsIn(before)) if (!staying.has(id)) this.departing.add(id);
    for (const id of staying) this.departing.delete(id);
  }

  /** Call it when these scores are on disk. */
  async removeDeparted(written: Scores): Promise<void> {
    const staying = replayIdsIn(written);
    const departed = [...this.departing].filter((id) => !staying.has(id));
    for (const id of departed) {
      this.departing.delete(id);
      this.held.delete(id);
    }
    await this.lastFlush;
    await Promise.allSettled(departed.filter((id) => !this.held.has(id)).map((id) => rm(this.pathOf(id))));
  }

  flush(): Promise<boolean> {
    return (this.lastFlush = this.lastFlush.then(() => this.writeAll()));
  }

  private async writeAll(): Promise<boolean> {
    const { monitor } = this.context;
    try {
      for (const [id, bytes] of this.held) {
        if (this.due.has(id) || !existsSync(this.pathOf(id))) await writeDurably(this.pathOf(id), bytes);
        if (this.held.get(id) === bytes) this.due.delete(id);
      }
    } catch (error) {
      monitor.failed(this, causeOf(error));
      return false;
    }
    monitor.succeeded(this);
    return true;
  }

  private pathOf(id: string): string {
    return path.join(this.context.folder, REPLAY_FOLDER, id + REPLAY_EXTENSION);
  }
}
