import Papa from 'papaparse';
import { TICKS_PER_SECOND } from '../core/time';
import type { ScoreEntry, ScoreTable } from './Scores';

/** Without it, Excel reads UTF-8 as the local code page and garbles most of the world's names. */
const BYTE_ORDER_MARK = '\uFEFF';

/** What a spreadsheet would run as a formula, in the full-width forms too. Such a name gets a leading apostrophe. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** A table of fastest wins has a third column. */
export function scoresToCsv(
  entries: readonly ScoreEntry[],
  { fastest }: Pick<ScoreTable, 'fastest'> = {},
): string {
  const rows = [
    ['name', 'score', 'seconds'],
    ...entries.map(({ name, score, ticks }) => [
      name,
      score,
      ticks === undefined ? '' : (ticks / TICKS_PER_SECOND).toFixed(2),
    ]),
  ].map((row) => (fastest === true ? row : row.slice(0, 2)));
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}
