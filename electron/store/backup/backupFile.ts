// A backup is one line that says what it is, then gzipped JSON. It holds records and no file names, so nothing in it
// can say where it is to be written.
import { open, readFile, stat } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import * as z from 'zod/mini';
import { LOGBOOK_FORMAT } from '../../../src/model/records/Logbook';
import { MAX_PROFILES, PROFILE_FORMAT } from '../../../src/model/records/Profile';
import { PROGRESS_FORMAT } from '../../../src/model/records/Progress';
import { checkRecord, currentVersion } from '../../../src/model/records/readRecord';
import { gameIdSchema, type RecordFormat } from '../../../src/model/records/RecordFormat';
import { replayIdSchema } from '../../../src/model/records/Replay';
import { SCORES_FORMAT } from '../../../src/model/records/Scores';
import { SETTINGS_FORMAT } from '../../../src/model/records/Settings';
import { shelfIdSchema } from '../../../src/model/records/ShelfCard';
import { STORED_SAVE_FORMAT } from '../StoredSave';

export const BACKUP_EXTENSION = 'pentacade-backup';

const VERSION = 1;
const HEADING = /^Pentacade backup (\d{1,4})\n/;
const MAX_HEADING_BYTES = 32;

/** Of the file, and of what it unpacks to. */
const MAX_MEGABYTES = 256;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

const TOO_LARGE = `it is larger than ${MAX_MEGABYTES} MB`;
const NEWER = 'it is from a newer version of Pentacade';
const DAMAGED = 'it is damaged or cut short';

/** A record under its own format's version, so that an old backup is migrated as an old file is. */
function versioned<Data>(
  format: RecordFormat<Data>,
): z.ZodMiniCodec<z.ZodMiniUnknown, z.ZodMiniCustom<Data, Data>> {
  return z.codec(z.unknown(), z.custom<Data>(), {
    encode: (data) => ({ version: currentVersion(format), data }),
    decode(json) {
      const reading = checkRecord(json, format);
      if (reading.kind === 'sound') return reading.data;
      throw new Error(reading.kind === 'newer' ? NEWER : `a record in it ${reading.cause}`);
    },
  });
}

const backupSchema = z.object({
  scores: versioned(SCORES_FORMAT),
  settings: versioned(SETTINGS_FORMAT),
  profiles: z
    .array(
      z.object({
        profile: versioned(PROFILE_FORMAT),
        progress: z.record(gameIdSchema, versioned(PROGRESS_FORMAT)),
        saves: z.array(versioned(STORED_SAVE_FORMAT)),
        logbook: z.optional(versioned(LOGBOOK_FORMAT)),
      }),
    )
    // Restores can bring a folder past what may be added by hand.
    .check(z.maxLength(MAX_PROFILES * MAX_PROFILES)),
  /** Each replay's and scorecard's file in base 64, by its id. */
  replays: z.record(replayIdSchema, z.string()),
  /** Each pack on the Workshop's shelf in base 64, by its id. */
  levels: z.optional(z.record(shelfIdSchema, z.string())),
});

export type Backup = z.output<typeof backupSchema>;

/** Throws rather than make a file that could not be restored. */
export async function backupToBytes(backup: Backup): Promise<Uint8Array> {
  const json = Buffer.from(JSON.stringify(z.encode(backupSchema, backup)));
  if (json.length > MAX_BYTES) throw new Error(TOO_LARGE);
  return Buffer.concat([Buffer.from(`Pentacade backup ${VERSION}\n`), await promisify(gzip)(json)]);
}

/** By its extension, or else by its first line, since a backup may be saved under any name. */
export async function isBackupFile(file: string): Promise<boolean> {
  if (file.toLowerCase().endsWith(`.${BACKUP_EXTENSION}`)) return true;
  return (await headingOf(file).catch(() => null)) !== null;
}

/** Throws, with a cause that can follow a colon, unless every record in the file is sound. */
export async function readBackup(file: string): Promise<Backup> {
  const heading = await headingOf(file);
  if (heading === null) throw new Error('it is not a Pentacade backup');
  if (Number(heading[1]) > VERSION) throw new Error(NEWER);
  if ((await stat(file)).size > MAX_BYTES) throw new Error(TOO_LARGE);

  const packed = (await readFile(file)).subarray(heading[0].length);
  let json: unknown;
  try {
    json = JSON.parse(
      (await promisify(gunzip)(packed, { maxOutputLength: MAX_BYTES, chunkSize: MAX_BYTES / 64 })).toString(),
    );
  } catch (error) {
    throw new Error(error instanceof RangeError ? TOO_LARGE : DAMAGED, { cause: error });
  }
  const checked = backupSchema.safeParse(json);
  if (!checked.success) throw new Error(DAMAGED);
  return checked.data;
}

async function headingOf(file: string): Promise<RegExpExecArray | null> {
  // Opening a pipe would wait for ever.
  if (!(await stat(file)).isFile()) return null;
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(MAX_HEADING_BYTES)).finally(() => handle.close());
  return HEADING.exec(buffer.toString('latin1'));
}
