import type { GunStats } from '../../../model/zombie/tuning';
import { INKS } from '../../theme';
import type { Painter } from '../../widgets/Painter';
import { inset, strip } from '../../widgets/rects';
import { DETAILS } from './layout';

export interface Column {
  readonly name: string;
  readonly stats: GunStats;
}

/** What the pane beside the shelves says about the thing in focus. */
export interface Details {
  readonly name: string;
  readonly text: string;
  /** A gun, and what it is set against, if anything. */
  readonly columns: readonly Column[];
  readonly verdict: string;
  readonly isRefused: boolean;
}

const MEASURES: readonly (readonly [string, (stats: GunStats) => number])[] = [
  ['Damage', ({ damage }) => damage],
  ['Shots a second', ({ shotsPerSecond }) => shotsPerSecond],
  ['Damage a second', ({ damage, shotsPerSecond }) => damage * shotsPerSecond],
  ['Push-back', ({ pushPx }) => pushPx],
];

const INNER = inset(DETAILS, 7);
const COLUMN_INKS = [INKS.gold, INKS.quiet];

function figure(value: number): string {
  return String(Number(value.toFixed(value < 10 ? 2 : 0)));
}

/** The same comparison in words, for a screen reader. */
export function spoken({ text, columns, verdict }: Details): string {
  const figures = columns.map(
    ({ name, stats }) =>
      `${name}: ${MEASURES.map(([label, of]) => `${label} ${figure(of(stats))}`).join(', ')}.`,
  );
  return [verdict, text, ...figures].join(' ');
}

export function paintDetails(painter: Painter, { name, text, columns, verdict, isRefused }: Details): void {
  painter.line(name, strip(INNER, 0, 14), { size: 13, colour: INKS.gold });
  painter.paragraph(text, strip(INNER, 17, columns.length > 0 ? 38 : 140), {
    size: columns.length > 0 ? 10 : 11,
  });
  painter.paragraph(verdict, strip(INNER, INNER.height - 18, 24), {
    size: 11,
    colour: isRefused ? INKS.warning : INKS.good,
  });
  if (columns.length === 0) return;

  for (const [index, column] of columns.entries()) {
    const align = index === 0 ? 'left' : 'right';
    painter.line(`■ ${column.name}`, strip(INNER, 58, 11), { size: 8, colour: COLUMN_INKS[index], align });
  }
  for (const [row, [label, of]] of MEASURES.entries()) {
    const top = 73 + 34 * row;
    const most = Math.max(1, ...columns.map(({ stats }) => of(stats)));
    painter.line(label, strip(INNER, top, 11), { size: 9 });
    for (const [index, { stats }] of columns.entries()) {
      const line = strip(INNER, top + 11 + 10 * index, 10);
      const colour = COLUMN_INKS[index] ?? INKS.quiet;
      painter.fill({ ...inset(line, 0, 2.5), width: 1 + ((line.width - 28) * of(stats)) / most }, colour);
      painter.line(figure(of(stats)), line, { size: 9, colour, align: 'right' });
    }
  }
}
