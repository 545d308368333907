import { errorAt, quoted, type Place } from '../../core/levels/Place';
import { looksLikeNumber, readWholeNumber } from '../../core/levels/readNumber';
import { DIRECTIONS, type Direction } from '../compass';
import type { Table } from './AdventureContent';
import { plainName, type Column, type TableName } from './columns';

const LARGEST_NUMBER = 999_999_999;
const LONGEST_LIST = 20;

/** With what a spreadsheet writes for a ticked box, and for an empty one. */
const YES = /^(yes|y|true|x|1|✓|✔)$/;
const NO = /^(no|n|false)$/;

/** What people and their tools put in a cell of numbers to mean that there is none. */
const NOTHING = /^(-+|–|—|none|null|n\/?a)$/i;

/** Those of them that a tool writes for a value that it failed to find, so that they may not be meant. */
const NOT_AVAILABLE = /^(null|n\/?a)$/i;

export function rowsOf<Name extends TableName>(table: Table | undefined): Row<Name>[] {
  return table?.rows.map(({ row, cells }) => new Row(table, row, cells)) ?? [];
}

/** One row of a table. It reads each cell as what it should be, and refuses it by its place if it is not. */
export class Row<Name extends TableName> {
  constructor(
    private readonly table: Table,
    readonly number: number,
    private readonly cells: Readonly<Record<string, string>>,
  ) {}

  id(): number {
    return this.whole('Id') || this.refuse('Id', 'every row needs an id, a whole number from 1');
  }

  name(): string {
    return this.text('Name').replace(/\s+/g, ' ') || this.refuse('Name', 'every row needs a name');
  }

  text(column: Column<Name>): string {
    return this.cells[column] ?? '';
  }

  isBlank(column: Column<Name>): boolean {
    return this.text(column) === '' || NOTHING.test(this.text(column));
  }

  isNotAvailable(column: Column<Name>): boolean {
    return NOT_AVAILABLE.test(this.text(column));
  }

  /** Blank is 0. */
  whole(column: Column<Name>, most = LARGEST_NUMBER): number {
    if (this.isBlank(column)) return 0;
    const text = this.text(column);
    // Nearly every number is plain digits, and a large adventure has hundreds of thousands.
    const value = /^\d{1,9}$/.test(text) ? Number(text) : readWholeNumber(text, this.placeOf(column));
    return value >= 0 && value <= most ? value : this.refuse(column, `${value} is not from 0 to ${most}`);
  }

  direction(column: Column<Name>): Direction | null {
    return this.isUnset(column) ? null : this.directionIn(column, this.text(column));
  }

  /** Reads `text`, which is a part of the cell. */
  directionIn(column: Column<Name>, text: string): Direction {
    const word = plainName(text);
    const direction = DIRECTIONS.find((name) => word === name || word === name.charAt(0));
    return direction ?? this.refuse(column, `${quoted(text)} is not N, E, S or W`);
  }

  /** Blank is no. */
  yesOrNo(column: Column<Name>): boolean {
    const word = plainName(this.text(column)) || this.text(column);
    if (this.isUnset(column) || NO.test(word)) return false;
    return YES.test(word) || this.refuse(column, `${quoted(this.text(column))} is not yes or no`);
  }

  /** The parts of a cell, between commas, semicolons or line breaks. */
  list(column: Column<Name>): string[] {
    if (this.isBlank(column)) return [];
    const parts = this.text(column)
      .split(/[,;\n，、；]/)
      .map((part) => part.trim())
      .filter((part) => part !== '');
    return parts.length <= LONGEST_LIST
      ? parts
      : this.refuse(column, `a cell can list ${LONGEST_LIST} things at most`);
  }

  choice<Choice extends string>(column: Column<Name>, choices: readonly Choice[]): Choice | null {
    if (this.isUnset(column)) return null;
    const choice = choices.find((name) => name === plainName(this.text(column)));
    return choice ?? this.refuse(column, `${quoted(this.text(column))} is not one of ${choices.join(', ')}`);
  }

  /** By its number, from 1, or by its name. */
  numberedChoice<Choice extends string>(column: Column<Name>, choices: readonly Choice[]): Choice | null {
    if (!looksLikeNumber(this.text(column))) return this.choice(column, choices);
    return choices[this.whole(column, choices.length) - 1] ?? null;
  }

  colour(column: Column<Name>): string | null {
    if (this.isBlank(column)) return null;
    const [, digits] = /^#?([\da-f]{6})$/.exec(this.text(column).toLowerCase()) ?? [];
    return digits
      ? `#${digits}`
      : this.refuse(column, `${quoted(this.text(column))} is not a colour like #e7dc93`);
  }

  /** In lower case and without `.png`. It is a bare name, so it cannot lead out of the adventure's folder. */
  picture(column: Column<Name>): string {
    return this.isUnset(column) ? '' : this.pictureIn(column, this.text(column));
  }

  pictureIn(column: Column<Name>, name: string): string {
    if (/[/\\:]|^\./.test(name))
      this.refuse(column, `${quoted(name)} is a path. Give only the picture's name`);
    return name.toLowerCase().replace(/\.png$/, '');
  }

  placeOf(column: Column<Name>): Place {
    return { file: this.table.source, row: this.number, column: this.table.columns[column], heading: column };
  }

  refuse(column: Column<Name>, cause: string): never {
    throw errorAt(this.placeOf(column), `${cause}.`);
  }

  private isUnset(column: Column<Name>): boolean {
    return this.isBlank(column) || this.text(column) === '0';
  }
}
