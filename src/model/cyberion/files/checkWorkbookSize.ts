// The library that reads workbooks sets no limits, and a small file can unpack to gigabytes. So this goes before it.
import { DecodeUTF8, Unzip, UnzipInflate } from 'fflate';
import { LIMITS } from '../tuning';

const BYTES_PER_MEGABYTE = 1024 * 1024;

/** Deflate gives at most about a thousand bytes for one, so no slice of this size can run far past the limit. */
const SLICE_BYTES = 4096;

/** An .ods workbook keeps all its sheets in this part. */
const ODS_SHEETS = 'content.xml';
const ODS_ROW_OR_CELL = /<table:table-(row|cell)\b([^<>]*)>/g;

export class OversizedWorkbook extends Error {}

export function checkCellCount(cells: number): void {
  if (cells <= LIMITS.workbookCells) return;
  throw new OversizedWorkbook(
    `its sheets span more than ${LIMITS.workbookCells.toLocaleString('en')} cells, which is the limit. Look for a stray cell far from the tables.`,
  );
}

/** It counts the bytes that really come out of a zipped workbook, as a header may claim any size. */
export function checkUnpackedSize(archive: Uint8Array): void {
  let unpackedBytes = 0;
  let odsSheets = '';
  const odsText = new DecodeUTF8((text) => (odsSheets += text));
  const unzip = new Unzip((part) => {
    part.ondata = (error, chunk) => {
      if (error) throw error;
      unpackedBytes += chunk.length;
      if (part.name === ODS_SHEETS) odsText.push(chunk);
    };
    part.start();
  });
  unzip.register(UnzipInflate);

  for (let start = 0; start < archive.length; start += SLICE_BYTES) {
    unzip.push(archive.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= archive.length);
    if (unpackedBytes > LIMITS.unpackedMegabytes * BYTES_PER_MEGABYTE) {
      throw new OversizedWorkbook(
        `it unpacks to more than ${LIMITS.unpackedMegabytes} MB, which is the limit.`,
      );
    }
  }
  checkCellCount(filledCellsIn(odsSheets));
}

/** An .ods writes a run of equal rows or cells only once, so its size says nothing of how many it has. */
function filledCellsIn(odsSheets: string): number {
  let [cells, rows] = [0, 1];
  for (const [, element, attributes = ''] of odsSheets.matchAll(ODS_ROW_OR_CELL)) {
    const repeats = Number(/-repeated="(\d+)"/.exec(attributes)?.[1] ?? 1);
    if (element === 'row') rows = repeats;
    else if (attributes.includes('value-type')) cells += rows * repeats;
  }
  return cells;
}
