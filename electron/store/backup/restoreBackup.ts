import { createHash } from 'node:crypto';
import { cardIdsIn, NO_LOGBOOK } from '../../../src/model/records/Logbook';
import { mergeFields } from '../../../src/model/records/merge';
import { DEFAULT_NAME } from '../../../src/model/records/names';
import type { Profile } from '../../../src/model/records/Profile';
import { replayIdsIn } from '../../../src/model/records/Scores';
import { DEFAULT_PLAYER_SETTINGS } from '../../../src/model/records/Settings';
import type { Profiles } from '../Profiles';
import type { ProfileStore } from '../ProfileStore';
import type { RecordStore } from '../RecordStore';
import type { ShelfFolder } from '../ShelfFolder';
import type { Backup } from './backupFile';

/** Merges a backup into the store. Doing it twice changes nothing. True once all of it is on disk. */
export async function restoreBackup(store: RecordStore, backup: Backup): Promise<boolean> {
  await store.flush();
  const cards = backup.profiles.flatMap(({ logbook = NO_LOGBOOK }) => cardIdsIn(logbook));
  for (const id of [...replayIdsIn(backup.scores), ...cards]) {
    const replay = backup.replays[id];
    if (replay !== undefined && !store.replays.has(id))
      void store.replays.store(id, Buffer.from(replay, 'base64'));
  }
  void store.scores.takeIn(backup.scores);
  void store.settings.takeIn({ ...backup.settings, profile: store.settings.data.profile });

  const owners = ownersOf(backup, store.profiles);
  for (const { profile, progress, saves, logbook = NO_LOGBOOK } of backup.profiles) {
    const owner = owners.get(profile) ?? store.profiles.create(profile);
    const ours = owner.profile.data;
    const settings = mergeFields(ours.settings, profile.settings, DEFAULT_PLAYER_SETTINGS);
    void owner.profile.store({ ...(isUnused(owner) ? profile : ours), settings });
    for (const [game, data] of Object.entries(progress)) void owner.progress.record(game).takeIn(data);
    for (const save of saves) void owner.saves.recordOf(save).takeIn(save);
    void owner.logbook.takeIn(logbook);
  }
  await restoreLevels(store.shelf, backup.levels ?? {});
  return (await store.flush()).length === 0;
}

/** A level that has been edited on both sides is kept twice. The page makes each a card. */
async function restoreLevels(shelf: ShelfFolder, levels: Readonly<Record<string, string>>): Promise<void> {
  const here = new Set(shelf.ids);
  for (const [id, text] of Object.entries(levels)) {
    const pack = Buffer.from(text, 'base64');
    if (here.has(id) && pack.equals(await shelf.read(id))) continue;
    const freeId = here.has(id) ? createHash('sha256').update(pack).digest('hex').slice(0, 16) : id;
    await shelf.store({ id: freeId, card: null, origin: null }, pack);
  }
}

/** Who here is each of the backup's people: the same profile even if renamed, else a namesake, else the unused one. */
function ownersOf(backup: Backup, profiles: Profiles): Map<Profile, ProfileStore> {
  const tests: ((ours: ProfileStore, theirs: Profile) => boolean)[] = [
    (ours, theirs) => ours.profile.data.createdAt === theirs.createdAt,
    (ours, theirs) => ours === profiles.named(theirs.name),
    isUnused,
  ];
  const owners = new Map<Profile, ProfileStore>();
  const free = new Set(profiles.all);
  for (const matches of tests) {
    for (const { profile } of backup.profiles) {
      const owner = owners.has(profile) ? undefined : [...free].find((ours) => matches(ours, profile));
      if (owner === undefined) continue;
      owners.set(profile, owner);
      free.delete(owner);
    }
  }
  return owners;
}

/** True for the profile of a first launch, until someone has played with it. */
function isUnused({ profile, progress, saves, logbook }: ProfileStore): boolean {
  const isUnnamed = profile.data.name === DEFAULT_NAME && profile.data.lastName === DEFAULT_NAME;
  return isUnnamed && progress.entries.length === 0 && saves.all.length === 0 && !logbook.exists;
}
