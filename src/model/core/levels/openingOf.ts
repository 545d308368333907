import { decodeText } from './decodeText';
import type { FileOpening, SourceFile } from './LevelReader';

const OPENING_BYTES = 16_384;

/** No reader takes a larger file, so it is left to be refused by its name, unread. */
const LARGEST_FILE_BYTES = 16 * 1024 * 1024;

/** A level may lie in a Downloads folder, among more tables than are worth a look. */
const SURVEY = { files: 100, bytes: 2 * LARGEST_FILE_BYTES };

const NOTHING: FileOpening = { bytes: new Uint8Array(), text: '' };

const openings = new WeakMap<SourceFile, FileOpening>();

/** How a file begins, to tell its kind by. One that cannot be read is of no kind. */
export async function openingOf(file: SourceFile): Promise<FileOpening> {
  if (file.bytes > LARGEST_FILE_BYTES) return NOTHING;
  let opening = openings.get(file);
  if (opening === undefined) {
    const bytes = (await file.read().catch(() => NOTHING.bytes)).slice(0, OPENING_BYTES);
    opening = { bytes, text: decodeText(bytes).text };
    openings.set(file, opening);
  }
  return opening;
}

/** Those of the files whose content passes a test. In a crowded folder, the largest are not opened. */
export async function filesThat(
  test: (opening: FileOpening) => boolean,
  files: readonly SourceFile[],
): Promise<SourceFile[]> {
  const found: SourceFile[] = [];
  let bytes = 0;
  for (const file of files.toSorted((a, b) => a.bytes - b.bytes).slice(0, SURVEY.files)) {
    bytes += file.bytes;
    if (bytes <= SURVEY.bytes && test(await openingOf(file))) found.push(file);
  }
  return files.filter((file) => found.includes(file));
}
