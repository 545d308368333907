import * as z from 'zod/mini';
import type { Change } from '../../src/model/records/bridge';
import { nameSchema } from '../../src/model/records/names';
import { PROGRESS_FORMAT } from '../../src/model/records/Progress';
import { gameIdSchema, type RecordFormat } from '../../src/model/records/RecordFormat';
import { REPLAY_FORMAT, replayIdSchema } from '../../src/model/records/Replay';
import { replayToBytes } from '../../src/model/records/replayFile';
import { savedRunSchema, withChecksum } from '../../src/model/records/SavedRun';
import { SCORES_FORMAT } from '../../src/model/records/Scores';
import { machineSettingsSchema, playerSettingsSchema } from '../../src/model/records/Settings';
import { causeOf } from '../files/fileErrors';
import type { ProfileStore } from '../store/ProfileStore';
import type { RecordStore } from '../store/RecordStore';
import type { FileContent, Handlers, RecordChannel } from './channels';

const MAX_CAUSE_LENGTH = 100;

const textSchema = z.string();
const fieldsSchema = z.looseObject({});
const profileChangeSchema = z.object({
  lastName: z.optional(nameSchema),
  settings: z.optional(fieldsSchema),
});
const slotSchema = z.object({
  game: gameIdSchema,
  mode: textSchema,
  level: z.nullable(z.object({ key: z.nullable(textSchema) })),
  options: z.optional(z.object({ seats: z.int() })),
});

/** The page's requests to the store. Each is checked first, so nothing is written that could not be read back. */
export function recordHandlers(store: RecordStore): Handlers<RecordChannel> {
  const { profiles } = store;
  const player = (id: unknown): ProfileStore => profiles.byId(textSchema.parse(id));

  return {
    readRecords: () => store.records(),
    storeScores: (change) => store.changeScores(changeOf(SCORES_FORMAT, change)),
    storeSettings: (change) =>
      store.changeSettings(
        machineSettingsSchema.parse({ ...store.settings.data, ...fieldsSchema.parse(change) }),
      ),
    storeReplay(sent) {
      const replay = REPLAY_FORMAT.schema.parse(sent);
      return store.replays.store(replay.id, replayToBytes(replay));
    },
    readReplay: (id): Promise<FileContent> =>
      store.replays.read(replayIdSchema.parse(id)).then(
        (bytes) => ({ bytes }),
        (error: unknown) => ({ problem: `The replay could not be opened: ${causeOf(error)}.` }),
      ),

    storeProfile(id, change) {
      const { lastName, settings } = profileChangeSchema.parse(change);
      const whole = playerSettingsSchema.parse({ ...player(id).profile.data.settings, ...settings });
      return store.changeProfile(player(id).id, { lastName, settings: whole });
    },
    storeProgress: (id, game, change) =>
      player(id).changeProgress(gameIdSchema.parse(game), changeOf(PROGRESS_FORMAT, change)),
    storeSave: (id, save) => player(id).storeSave(withChecksum(savedRunSchema.parse(save))),
    clearSave: (id, slot) => store.clearSave(player(id).id, slotSchema.parse(slot)),
    rejectSave: (id, slot, cause) =>
      player(id).saves.reject(slotSchema.parse(slot), textSchema.parse(cause).slice(0, MAX_CAUSE_LENGTH)),
    reportCrash: (id, slot) => player(id).saves.countCrash(slotSchema.parse(slot)),

    addProfile: (name) => profiles.add(textSchema.parse(name)),
    renameProfile: (id, name) => profiles.rename(player(id).id, textSchema.parse(name)),
    deleteProfile: (id) => profiles.delete(player(id).id),
    switchProfile: (id) => profiles.switchTo(player(id).id),
  };
}

function changeOf<Data>({ schema }: RecordFormat<Data>, sent: unknown): Change<Data> {
  const { before, after } = fieldsSchema.parse(sent);
  return { before: schema.parse(before), after: schema.parse(after) };
}
