// SheetJS trusts every count and length in an .xls, so a damaged formula, link or drawing can keep it busy for ever.
// The game needs none of those. It is given only the records that cells are made of.
import { CompoundFile } from './CompoundFile';

const RECORD = { start: 0x809, end: 0x0a, password: 0x2f, ignored: 0xffff } as const;
const FORMULAS = [0x06, 0x206, 0x406];

// prettier-ignore
const KEPT = new Set([
  RECORD.start, RECORD.end, ...FORMULAS,
  0x22, 0x42, 0x85, // The epoch of dates, the code page, a sheet's name
  0x3c, 0xfc, // The rest of a long record, the shared texts
  0xe0, 0x41e, // Styles and number formats, which tell a date from a number
  0xbd, 0xd6, 0xfd, 0x203, 0x204, 0x205, 0x207, 0x27e, // Each kind of value
]);

/** A record starts with its type and its length. */
const HEAD_BYTES = 4;
const FORMULA_LENGTH_AT = 20;
/** With this for its length, SheetJS takes a formula's saved result and reads no further. */
const NO_FORMULA = 0xffff;
const VERSIONS = { excel5: 0x500, excel97: 0x600 } as const;

export interface CellRecords {
  readonly bytes: Uint8Array;
  /** Those keep their text in a code page. */
  readonly isBeforeExcel97: boolean;
}

/** Records are struck out where they stand, since sheets are found by their offsets. */
export function cellRecordsOf(xls: Uint8Array): CellRecords {
  const container = new CompoundFile(xls);
  if (container.stream('encryptedpackage') !== undefined) throw new Error('It has a password.');
  const bytes = container.stream('workbook') ?? container.stream('book');
  if (bytes === undefined) throw new Error('It holds no workbook.');

  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isBeforeExcel97 = view.getUint16(HEAD_BYTES, true) === VERSIONS.excel5;
  if (view.getUint16(0, true) !== RECORD.start) throw new Error('It does not start as a workbook does.');
  for (let at = 0; at + HEAD_BYTES <= bytes.length;) {
    const [type, length] = [view.getUint16(at, true), view.getUint16(at + 2, true)];
    const body = at + HEAD_BYTES;
    const overwrite = (offset: number, value: number): void => {
      if (offset + 2 > length) throw new Error('A record is cut short.');
      view.setUint16(body + offset, value, true);
    };
    if (type === RECORD.password) throw new Error('It has a password.');
    // Each sheet states a version, and under an earlier one a formula's length would be looked for elsewhere.
    if (type === RECORD.start) overwrite(0, isBeforeExcel97 ? VERSIONS.excel5 : VERSIONS.excel97);
    if (FORMULAS.includes(type)) overwrite(FORMULA_LENGTH_AT, NO_FORMULA);
    if (!KEPT.has(type)) view.setUint16(at, RECORD.ignored, true);
    at = body + length;
  }
  return { bytes, isBeforeExcel97 };
}
