import { errorAt, quoted, type Place } from '../../core/levels/Place';
import { looksLikeNumber, readWholeNumber } from '../../core/levels/readNumber';
import { plural } from '../../core/plural';
import { LAST_NIGHT_CODE } from '../stealth/tuning';
import { CODE, LIMITS } from '../tuning';
import type { Comment, MapDraft } from './MapDraft';

export interface ParsedMap extends MapDraft {
  /** For each row, its line in the file. */
  readonly lines: readonly number[];
}

interface Row {
  readonly line: number;
  /** The empty cells that a spreadsheet wrote before it. */
  readonly indent: number;
  readonly codes: readonly number[];
}

const EMPTY_CELL = `this cell is empty. Plain floor is ${CODE.floor}.`;

/** A spreadsheet's error values start with # too, and must not hide the rest of their row. */
const COMMENT_MARK = /#(?!N\/A|NAME\?|(?:REF|VALUE|NUM|NULL|DIV\/0)!)/;

/** Nearly every cell is spelled plainly, and looking it up is far quicker than matching it. */
const PLAIN_CODES = new Map(
  Array.from({ length: LAST_NIGHT_CODE - CODE.floor + 1 }, (_, index) => [`${index - 1}`, index - 1]),
);

/** Reads the rectangle and the comments, or throws with the place and the cause. Whether it can be played is for `checkMap`. */
export function parseMap(text: string, file: string): ParsedMap {
  const rows: Row[] = [];
  const comments: Comment[] = [];

  if (withoutPadding(text).includes('\0'))
    throw errorAt({ file }, 'this is not a text file. Save the map as plain text.');
  const visible = text.replace(/[\ufeff\u200b]/g, '');
  for (const [index, content] of visible.split(/\r{0,2}\n|[\r\u0085\u2028\u2029]/).entries()) {
    const line = index + 1;
    // A spreadsheet's note of its separator.
    if (line === 1 && /^"?sep=.?"?$/i.test(content)) continue;
    const hash = content.search(COMMENT_MARK);
    const before = hash < 0 ? content : content.slice(0, hash);
    if (hash >= 0)
      comments.push({ text: commentIn(content.slice(hash + 1), before), row: rows.length, line });

    const cells = cellsIn(before);
    if (cells.length === 0) continue;
    if (cells.length > LIMITS.sideCells) throw tooLarge('wide', { file, line, column: LIMITS.sideCells + 1 });
    if (rows.length === LIMITS.sideCells) throw tooLarge('high', { file, line, column: 1 });
    rows.push({
      line,
      indent: before.slice(0, before.search(/[^,;]/)).length,
      codes: cells.map((cell, at) => PLAIN_CODES.get(cell) ?? codeOf(cell, { file, line, column: at + 1 })),
    });
  }

  const width = widthOf(rows, file);
  const codes = new Int8Array(width * rows.length);
  rows.forEach((row, y) => codes.set(row.codes, y * width));
  return { width, height: rows.length, codes, comments, lines: rows.map(({ line }) => line) };
}

/** A spreadsheet pads a comment with separators, and quotes one that holds any. */
function commentIn(text: string, before: string): string {
  if (!before.endsWith('"')) return withoutPadding(text).trim();
  const [upToClosingQuote = ''] = /^[^"]*(?:""[^"]*)*/.exec(text) ?? [];
  return upToClosingQuote.replaceAll('""', '"').trim();
}

function withoutPadding(text: string): string {
  let end = text.length;
  // Control characters are among it: old tools end a file with Ctrl+Z, or with zeros.
  while (end > 0 && /[\s,;\p{Cc}]/u.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** Empty cells around a row are dropped. One between two commas is kept, to be refused. */
function cellsIn(text: string): string[] {
  const row = withoutPadding(text.replace(/["']/g, '')).replace(/^[\s,;]+/, '');
  if (row === '') return [];
  // Where semicolons or tabs part the cells, a comma with a digit on each side is a decimal mark.
  const dotted = /[;\t]/.test(row) ? row.replace(/(\d),(?=\d)/g, '$1.') : row;
  return dotted.split(/[,;]/, LIMITS.sideCells + 1).flatMap((part) => part.trim().split(/\s+/));
}

function codeOf(cell: string, place: Place): number {
  const range = `Codes run from ${CODE.floor} to ${LAST_NIGHT_CODE}`;
  if (cell === '') throw errorAt(place, EMPTY_CELL);
  if (!looksLikeNumber(cell)) {
    const advice = place.column === 1 ? ', and a line of text starts with #' : '';
    throw errorAt(place, `${quoted(cell)} is not a number. ${range}${advice}.`);
  }
  // No code is in the thousands, so `13.000` can only be 13.
  const code = readWholeNumber(cell.replace(/\.0+$/, ''), place);
  if (code < CODE.floor || code > LAST_NIGHT_CODE)
    throw errorAt(place, `${quoted(cell)} is an unknown code. ${range}.`);
  return code;
}

/** The width that most rows have, so that the odd one out is blamed even if it comes first. */
function widthOf(rows: readonly Row[], file: string): number {
  const counts = new Map<number, number>();
  for (const { codes } of rows) counts.set(codes.length, (counts.get(codes.length) ?? 0) + 1);
  const [width] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const usual = rows.find(({ codes }) => codes.length === width);
  if (width === undefined || usual === undefined)
    throw errorAt({ file }, 'the map is empty. It needs rows of numbers, a row a line.');

  const odd = rows.find(({ codes }) => codes.length !== width);
  if (odd === undefined) return width;
  const {
    line,
    indent,
    codes: { length },
  } = odd;
  if (length + indent === width + usual.indent && length < width)
    throw errorAt({ file, line, column: 1 }, EMPTY_CELL);
  throw errorAt(
    { file, line, column: Math.min(length, width) + 1 },
    `this row is ragged: it has ${plural(length, 'cell')}, but line ${usual.line} has ${width}.`,
  );
}

function tooLarge(side: string, place: Place): Error {
  return errorAt(
    place,
    `the map is too ${side}. The limit is ${LIMITS.sideCells}x${LIMITS.sideCells} cells.`,
  );
}
