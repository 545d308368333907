import { cardIdsIn } from '../../../src/model/records/Logbook';
import { gameIdSchema } from '../../../src/model/records/RecordFormat';
import { replayIdsIn } from '../../../src/model/records/Scores';
import type { RecordStore } from '../RecordStore';
import type { Backup } from './backupFile';

/** Made from memory, so it also rescues what a full disk has not taken. */
export async function makeBackup(store: RecordStore): Promise<Backup> {
  await Promise.all([store.flush(), ...store.profiles.all.map((player) => player.establish())]);
  const { scores, settings } = store.records();
  const replays: Backup['replays'] = {};
  const cards = store.profiles.all.flatMap(({ logbook }) => cardIdsIn(logbook.data));
  for (const id of [...replayIdsIn(scores), ...cards]) {
    // A score whose replay has gone is still worth keeping.
    if (store.replays.has(id)) replays[id] = Buffer.from(await store.replays.read(id)).toString('base64');
  }
  const levels: Backup['levels'] = {};
  for (const id of store.shelf.ids) levels[id] = Buffer.from(await store.shelf.read(id)).toString('base64');
  const profiles = store.profiles.all.map(({ profile, progress, saves, logbook }) => ({
    profile: profile.data,
    progress: Object.fromEntries(progress.entries.filter(([game]) => gameIdSchema.safeParse(game).success)),
    saves: saves.all,
    logbook: logbook.data,
  }));
  return { scores, settings: { ...settings, profile: null }, profiles, replays, levels };
}
