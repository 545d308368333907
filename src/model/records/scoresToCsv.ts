import Papa from 'papaparse';
import type { ScoreEntry } from './Scores';

/** Without it, Excel reads UTF-8 as the local code page and garbles most of the world's names. */
const BYTE_ORDER_MARK = '\uFEFF';

/** What a spreadsheet would run as a formula, in the full-width forms too. Such a name gets a leading apostrophe. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

export function scoresToCsv(entries: readonly ScoreEntry[]): string {
  const rows = [['name', 'score'], ...entries.map(({ name, score }) => [name, score])];
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
}
