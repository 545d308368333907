import { clipboard } from 'electron';
import * as z from 'zod/mini';
import { LOGBOOK_FORMAT } from '../../src/model/records/Logbook';
import { replayIdSchema } from '../../src/model/records/Replay';
import { SCORECARD_FORMAT, scorecardToBytes } from '../../src/model/records/Scorecard';
import type { RecordStore } from '../store/RecordStore';
import type { Handlers, PentathlonChannel } from './channels';
import type { FileDialogs } from './FileDialogs';

const textSchema = z.string();

/** The page's requests about the Pentathlon's results. */
export function pentathlonHandlers(store: RecordStore, files: FileDialogs): Handlers<PentathlonChannel> {
  const bytesOf = (card: unknown): Uint8Array => scorecardToBytes(SCORECARD_FORMAT.schema.parse(card));
  return {
    readLogbooks: () => Object.fromEntries(store.profiles.all.map(({ id, logbook }) => [id, logbook.data])),
    storeScorecard(profile, id, card, entries) {
      const player = store.profiles.byId(textSchema.parse(profile));
      const additions = LOGBOOK_FORMAT.schema.parse(entries);
      void store.replays.store(replayIdSchema.parse(id), bytesOf(card));
      return player.addToLogbook(additions, store.replays);
    },
    exportScorecard: (name, card) => files.export(textSchema.parse(name), bytesOf(card)),
    copyText: (text) => clipboard.writeText(textSchema.parse(text)),
  };
}
