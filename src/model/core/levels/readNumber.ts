import { errorAt, quoted, type Place } from './Place';

const LONGEST_NUMBER = 40;

/** `1,234` and `1.234` are each a thousand and more in one country, and little more than one in the next. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const PLAIN = /^(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
/** The mark between the thousands, and a different one before any decimals. */
const GROUPED = /^[1-9]\d{0,2}([ ,.'’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

/** Whether a cell is meant as a number, even one that `readNumber` would refuse as ambiguous. */
export function looksLikeNumber(cell: string): boolean {
  const { digits } = splitSign(cell);
  return PLAIN.test(digits) || GROUPED.test(digits);
}

/** A number as people and spreadsheets write it. Throws, with the place and the cause, if it is none or could be two. */
export function readNumber(cell: string, place: Place): number {
  if (cell.trim() === '') throw errorAt(place, 'a number is missing.');
  if (!looksLikeNumber(cell)) throw errorAt(place, `${quoted(cell)} is not a number.`);

  const { sign, digits } = splitSign(cell);
  if (AMBIGUOUS.test(digits)) {
    const whole = sign * Number(digits.replace(/[.,]/, ''));
    throw errorAt(
      place,
      `${quoted(cell)} could mean ${whole} or ${whole / 1000}. Write it with no thousands mark, or with other than three decimals.`,
    );
  }
  const thousandsMark = GROUPED.exec(digits)?.[1];
  const ungrouped = thousandsMark === undefined ? digits : digits.replaceAll(thousandsMark, '');
  const size = Number(ungrouped.replace(',', '.'));
  if (!Number.isFinite(size)) throw errorAt(place, `${quoted(cell)} is too large.`);
  // Adding 0 turns -0 into 0.
  return sign * size + 0;
}

/** As `readNumber`, for a value with no fraction: `500.0` is fine, `500.5` is not. */
export function readWholeNumber(cell: string, place: Place): number {
  const value = readNumber(cell, place);
  if (!Number.isInteger(value)) throw errorAt(place, `${quoted(cell)} is not a whole number.`);
  return value;
}

function splitSign(cell: string): { sign: number; digits: string } {
  if (cell.length > LONGEST_NUMBER) return { sign: 1, digits: '' };
  const text = cell
    .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s/g, ' ')
    .trim()
    // A spreadsheet's two ways to keep a number as text.
    .replace(/^'|^="(.*)"$/, '$1');
  // Accountants put a negative number in brackets, or its sign at the end.
  const negative = /^- ?(.*)$|^\((.*)\)$|^(.*)-$/.exec(text);
  if (negative === null) return { sign: 1, digits: text.replace(/^\+/, '') };
  return { sign: -1, digits: negative[1] ?? negative[2] ?? negative[3] ?? '' };
}
