import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Replay } from '../../src/model/records/Replay';
import { REPLAY_EXTENSION, replayToBytes } from '../../src/model/records/replayFile';
import type { Scores } from '../../src/model/records/Scores';
import { causeOf } from '../files/fileErrors';
import { writeDurably } from '../files/writeDurably';
import type { WriteMonitor } from './WriteMonitor';

export const REPLAY_FOLDER = 'replays';

/** The replay of each top-ten score, a file each. They never change once written, so they need no good copy. */
export class ReplayShelf {
  readonly name = `${REPLAY_FOLDER}/`;
  private readonly unwritten = new Map<string, Uint8Array>();
  private lastFlush = Promise.resolve(true);

  constructor(
    private readonly dataFolder: string,
    private readonly monitor: WriteMonitor,
  ) {}

  /** True once it is on disk. After false it stays in memory and is tried again. */
  store(replay: Replay): Promise<boolean> {
    this.unwritten.set(replay.id, replayToBytes(replay));
    return this.flush();
  }

  async read(id: string): Promise<Uint8Array> {
    return this.unwritten.get(id) ?? new Uint8Array(await readFile(this.pathOf(id)));
  }

  /** Only a replay that was seen to leave is removed, so scores that were lost to damage keep theirs. */
  async removeDeparted(before: Scores, after: Scores): Promise<void> {
    const staying = replayIdsIn(after);
    const departed = [...replayIdsIn(before)].filter((id) => !staying.has(id));
    for (const id of departed) this.unwritten.delete(id);
    await this.lastFlush;
    await Promise.allSettled(departed.map((id) => rm(this.pathOf(id))));
  }

  flush(): Promise<boolean> {
    return (this.lastFlush = this.lastFlush.then(() => this.writeAll()));
  }

  private async writeAll(): Promise<boolean> {
    try {
      for (const [id, bytes] of this.unwritten) {
        await writeDurably(this.pathOf(id), bytes);
        this.unwritten.delete(id);
      }
    } catch (error) {
      this.monitor.failed(this, causeOf(error));
      return false;
    }
    this.monitor.succeeded(this);
    return true;
  }

  private pathOf(id: string): string {
    return path.join(this.dataFolder, REPLAY_FOLDER, id + REPLAY_EXTENSION);
  }
}

function replayIdsIn({ tables }: Scores): Set<string> {
  return new Set(tables.flatMap(({ entries }) => entries.flatMap(({ replay }) => replay ?? [])));
}
