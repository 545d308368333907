// A pack is a level as one file: a line that says what it is, then a gzipped record of its files.
import * as z from 'zod/mini';
import type { LevelFiles } from '../core/levels/LevelFiles';
import { fromBase64, toBase64 } from './compression';
import { gunzipRecord, gzipRecord, hasHeading, withHeading } from './gzippedRecord';
import { gameIdSchema, type RecordFormat } from './RecordFormat';

export const PACK_EXTENSION = '.pentacade-level';

const PACK_LIMITS = { megabytes: 32, unpackedMegabytes: 40, files: 2000, nameLength: 60 } as const;

const HEADING = 'Pentacade level\n';
const BYTES_PER_MEGABYTE = 1024 * 1024;

/** A file, or a file in one subfolder. No part starts with a dot, so none is `..`; and no drive can be named. */
const INSIDE_NAME = /^(?:[^./\\:\p{Cc}][^/\\:\p{Cc}]{0,254}\/)?[^./\\:\p{Cc}][^/\\:\p{Cc}]{0,254}$/u;

export const labelSchema = z.string().check(z.maxLength(2 * PACK_LIMITS.nameLength));

const packSchema = z.object({
  game: gameIdSchema,
  name: labelSchema,
  author: labelSchema,
  folderName: z.string(),
  chosen: z.nullable(z.string()),
  files: z.array(z.object({ name: z.string(), content: z.base64() })),
  proof: z.nullable(z.base64()),
});

const PACK_FORMAT: RecordFormat<z.infer<typeof packSchema>> = { migrations: [], schema: packSchema };

export interface LevelPack extends LevelFiles {
  readonly game: string;
  readonly name: string;
  /** Empty if nobody has said. */
  readonly author: string;
  /** The file of a replay that is said to win the level. */
  readonly proof: Uint8Array | null;
}

/** A name or an author as a pack holds it. */
export function labelOf(text: string): string {
  return Array.from(text.replace(/\p{Cc}/gu, ' '))
    .slice(0, PACK_LIMITS.nameLength)
    .join('');
}

export function isInsideName(name: string): boolean {
  return INSIDE_NAME.test(name);
}

/** Throws rather than make a file that could not be opened. */
export function packToBytes(pack: LevelPack): Uint8Array {
  const { game, name, author, folderName, chosen, files, proof } = pack;
  const refuse = (cause: string): Error => new Error(`${name} cannot be packed: ${cause}.`);
  const size = files.reduce((sum, { content }) => sum + content.length, proof?.length ?? 0);
  if (size > PACK_LIMITS.unpackedMegabytes * BYTES_PER_MEGABYTE)
    throw refuse(`its files come to more than ${PACK_LIMITS.unpackedMegabytes} MB`);
  checkNames(pack, refuse);

  const encoded = files.map((file) => ({ name: file.name, content: toBase64(file.content) }));
  const body = gzipRecord(
    { game, name, author, folderName, chosen, files: encoded, proof: proof && toBase64(proof) },
    PACK_FORMAT,
  );
  const bytes = withHeading(HEADING, body);
  checkPackSize(bytes.length, refuse);
  return bytes;
}

/** Throws, naming the file and the cause, if it is not a sound pack. */
export function packFromBytes(bytes: Uint8Array, fileName: string): LevelPack {
  const refuse = refusalOf(fileName);
  if (!hasPackHeading(bytes))
    throw refuse(bytes.length === 0 ? 'it is empty' : 'it is not a Pentacade level');
  const { files, proof, ...rest } = gunzipRecord(bytes.subarray(HEADING.length), PACK_FORMAT, refuse);
  checkNames({ files, chosen: rest.chosen }, refuse);
  return {
    ...rest,
    files: files.map(({ name, content }) => ({ name, content: fromBase64(content) })),
    proof: proof === null ? null : fromBase64(proof),
  };
}

export function hasPackHeading(bytes: Uint8Array): boolean {
  return hasHeading(HEADING, bytes);
}

export function refusalOf(fileName: string): (cause: string) => Error {
  return (cause) => new Error(`${fileName} cannot be opened: ${cause}.`);
}

export function checkPackSize(bytes: number, refuse: (cause: string) => Error): void {
  if (bytes > PACK_LIMITS.megabytes * BYTES_PER_MEGABYTE)
    throw refuse(`it is larger than ${PACK_LIMITS.megabytes} MB`);
}

function checkNames(
  { files, chosen }: { readonly files: readonly { readonly name: string }[]; readonly chosen: string | null },
  refuse: (cause: string) => Error,
): void {
  if (files.length > PACK_LIMITS.files) throw refuse(`it has more than ${PACK_LIMITS.files} files`);
  const names = new Set<string>();
  for (const { name } of files) {
    const shown = JSON.stringify(labelOf(name));
    if (!isInsideName(name)) throw refuse(`the name ${shown} could lead outside its folder`);
    if (names.has(name)) throw refuse(`it has two files named ${shown}`);
    names.add(name);
  }
  if (chosen !== null && !names.has(chosen)) throw refuse(`its main file, ${labelOf(chosen)}, is missing`);
}
