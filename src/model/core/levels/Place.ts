/** Where in a player's file something is. Rows, lines and columns count from 1. */
export interface Place {
  /** The file's name, with the sheet's if it has several. */
  readonly file: string;
  /** As a spreadsheet numbers it. */
  readonly row?: number;
  /** As a text editor numbers it. */
  readonly line?: number;
  readonly column?: number;
  /** What the column holds, such as `priority`. */
  readonly heading?: string;
}

const LONGEST_QUOTE = 30;

/** Words a warning: `route.csv, row 4, column 2 (x): "abc" is not a number.` The cause ends with its own full stop. */
export function describeAt({ file, row, line, column, heading }: Place, cause: string): string {
  const parts = [file];
  if (row !== undefined) parts.push(`row ${row}`);
  if (line !== undefined && line !== row) parts.push(`line ${line}`);
  if (column !== undefined) parts.push(`column ${column}${heading === undefined ? '' : ` (${heading})`}`);
  return `${parts.join(', ')}: ${cause}`;
}

/** The same wording, as a refusal to throw. */
export function errorAt(place: Place, cause: string): Error {
  return new Error(describeAt(place, cause));
}

/** A piece of a file, made short and printable enough for a message. */
export function quoted(text: string): string {
  const shown = text.slice(0, LONGEST_QUOTE).replace(/[\p{Cc}\p{Cs}]/gu, ' ');
  return `"${shown}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}
