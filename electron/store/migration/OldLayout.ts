import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import type { Progress } from '../../../src/model/records/Progress';
import { slotKey } from '../../../src/model/records/SaveSlot';
import type { CatalogueEntry } from '../../launch/catalogue';
import { fieldsKind, progressKind, saveKind } from '../kinds';
import type { Profiles } from '../Profiles';
import { StoredRecord, type StoreContext } from '../StoredRecord';
import { isSameRun, type StoredSave } from '../StoredSave';
import { OldFiles, type OldData } from './OldFiles';

export const OLD_FOLDERS = ['saves', 'progress'];

/** By a record's old place, the digests of files that have been taken in but could not be moved. */
const TAKEN_IN = fieldsKind<Record<string, string[]>>(
  'taken-in',
  { migrations: [], schema: z.record(z.string(), z.array(z.string())) },
  {},
);

/**
 * Brings `saves/GAME.json` and `progress/GAME.json`, where they lay before there were profiles, into the first profile,
 * whenever they turn up. An old file is moved only after its data is on disk in its new place, and taking it in twice
 * changes nothing, so a crash at any moment loses nothing.
 */
export class OldLayout {
  private readonly takenIn: StoredRecord<Record<string, string[]>>;
  private readonly games: { id: string; save: OldFiles<StoredSave | null>; progress: OldFiles<Progress> }[];

  constructor(
    private readonly context: StoreContext,
    private readonly profiles: Profiles,
    games: readonly Pick<CatalogueEntry, 'id' | 'modes'>[],
  ) {
    this.takenIn = new StoredRecord(context, TAKEN_IN);
    this.games = games.map(({ id, modes }) => {
      const misfit = ({ game, mode }: StoredSave): 'game' | 'mode' | undefined =>
        game !== id ? 'game' : modes.includes(mode) ? undefined : 'mode';
      return {
        id,
        save: new OldFiles(context, saveKind(`saves/${id}`, misfit)),
        progress: new OldFiles(context, progressKind(`progress/${id}`)),
      };
    });
  }

  async takeIn(): Promise<void> {
    await this.takenIn.flush();
    const { heir } = this.profiles;
    for (const { id, save, progress } of this.games) {
      for (const { data } of this.newIn(progress)) void heir.progress.record(id).takeIn(data);
      // A side file's save, or its word that there is none, is later than the main file's.
      const latest = this.newIn(save).at(-1);
      if (latest !== undefined) this.takeSave(latest);
    }

    const pending = this.games
      .flatMap(({ save, progress }) => [save, progress])
      .filter((old) => old.isPending);
    if (pending.length === 0 || !(await heir.establish()) || !(await heir.flush())) return;
    const remembered = { ...this.takenIn.data };
    // Files that changed during those writes have not been read, so they stay for the next look.
    for (const old of pending.filter(({ hasChanged }) => !hasChanged)) {
      const digests = old.archive();
      if (digests.length > 0) remembered[old.kind.stem] = digests;
      else delete remembered[old.kind.stem];
    }
    if (!isDeepStrictEqual(remembered, this.takenIn.data)) await this.takenIn.store(remembered);
  }

  private newIn<Data>(old: OldFiles<Data>): OldData<Data>[] {
    return old.hasChanged ? old.read(this.takenIn.data[old.kind.stem] ?? []) : [];
  }

  private takeSave({ data, copy, modifiedAt }: OldData<StoredSave | null>): void {
    if (data === null) return;
    // Only a version 1 save's snapshot has a checksum. If the copy has the same one but differs elsewhere, one of
    // the two has been altered, and it is the file that people edit.
    const isAltered = copy && copy.snapshot === data.snapshot && !isSameRun(copy, data);
    const [run, other] = isAltered ? [copy, data] : [data, copy];

    const { saves } = this.profiles.heir;
    const record = saves.recordOf(run);
    const { data: present } = record;
    const isKnown = present !== null && isSameRun(present, run);
    // A file that was put here between launches is meant to be played. One on a drive that came late may be stale.
    const savedAt = isKnown
      ? present.savedAt
      : this.context.isLoaded()
        ? modifiedAt.toISOString()
        : saves.nextTime();
    const save = { ...run, savedAt };
    void record.takeIn(save);

    const isFallback = other && slotKey(other) === slotKey(run) && !isSameRun(other, run);
    if (isFallback && record.data?.savedAt === savedAt) void record.storeWithFallback(save, other);
  }
}
