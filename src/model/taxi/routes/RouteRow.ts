import { describeAt, errorAt, quoted, type Place } from '../../core/levels/Place';
import { looksLikeNumber, readNumber, readWholeNumber } from '../../core/levels/readNumber';
import type { TableRow } from '../../core/levels/readTable';
import { ROUTE_LIMITS } from '../tuning';

/** One row of a route file, whose cells are asked for by name. Every refusal names the cell. */
export class RouteRow<Kind extends string, Field extends string> {
  constructor(
    readonly kind: Kind,
    private readonly file: string,
    private readonly source: TableRow,
    /** Columns count from 0. */
    private readonly kindColumn: number,
    private readonly columnOf: (field: Field) => number,
  ) {}

  get row(): number {
    return this.source.row;
  }

  text(field: Field): string {
    return this.source.cells[this.columnOf(field)] ?? '';
  }

  whole(field: Field): number {
    return this.bounded(field, readWholeNumber(this.text(field), this.placeOf(field)));
  }

  /** A place on the road, to the nearest pixel. */
  pixel(field: Field): number {
    return this.bounded(field, Math.round(readNumber(this.text(field), this.placeOf(field))) + 0);
  }

  /** What its author has written in other columns than these fields', less padding and the row's own number. */
  notesBeside(fields: readonly Field[]): string[] {
    const used = [this.kindColumn, ...fields.map(this.columnOf)];
    const isPadding = (cell: string, column: number): boolean =>
      (column < this.kindColumn ? /^\d*$/ : /^0?$/).test(cell);
    return this.source.cells.filter((cell, column) => !used.includes(column) && !isPadding(cell, column));
  }

  /** A number beyond the last field may be the other half of one that a comma has split, so it is refused. */
  expectNothingAfter(field: Field, namedColumns: number): void {
    const first = Math.max(this.columnOf(field) + 1, namedColumns);
    const { cells, row, line } = this.source;
    const index = cells.findIndex((cell, at) => at >= first && cell !== '0' && looksLikeNumber(cell));
    if (index < 0) return;
    throw errorAt(
      { file: this.file, row, line, column: index + 1 },
      `${quoted(cells[index] ?? '')} is one number too many: this row ends at ${field}. Write numbers with no commas in them.`,
    );
  }

  refusal(field: Field, cause: string): Error {
    return errorAt(this.placeOf(field), cause);
  }

  warning(field: Field, cause: string): string {
    return describeAt(this.placeOf(field), cause);
  }

  private bounded(field: Field, value: number): number {
    if (Math.abs(value) <= ROUTE_LIMITS.largestNumber) return value;
    throw this.refusal(
      field,
      `${quoted(this.text(field))} is too large. The limit is ${ROUTE_LIMITS.largestNumber}.`,
    );
  }

  private placeOf(field: Field): Place {
    const { row, line } = this.source;
    return { file: this.file, row, line, column: this.columnOf(field) + 1, heading: field };
  }
}
