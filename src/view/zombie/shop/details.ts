import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Customer, Offer } from '../../../model/zombie/shop/Customer';
import { GUN_NAMES, type GunStats } from '../../../model/zombie/tuning';
import { INKS } from '../../theme';
import type { Painter } from '../../widgets/Painter';
import { inset, strip } from '../../widgets/rects';
import { DETAILS } from './layout';
import { describe, reasonAgainst } from './wording';

interface Column {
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

export function detailsOf(offer: Offer, customer: ReadOnly<Customer>): Details {
  const reason = reasonAgainst(offer, customer);
  const verdict = reason ?? `Buy it for $${offer.price}.`;
  return { ...describe(offer), columns: columnsOf(offer, customer), verdict, isRefused: reason !== null };
}

function columnsOf({ gun, shelf, refusal }: Offer, { player: { arsenal } }: ReadOnly<Customer>): Column[] {
  if (gun === null) return [];
  const { stats, upgradedStats } = arsenal.guns[gun];
  if (shelf === 'guns') {
    return [
      { name: GUN_NAMES[gun], stats },
      { name: GUN_NAMES[arsenal.inHand.kind], stats: arsenal.inHand.stats },
    ];
  }
  const now = { name: 'Now', stats };
  return refusal === 'atLimit' ? [now] : [{ name: 'Upgraded', stats: upgradedStats }, now];
}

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

/** In half the room, for one of two: it compares guns only by their damage a second. */
export function paintBriefDetails(painter: Painter, area: Rect, details: Details): void {
  const { name, text, columns, verdict, isRefused } = details;
  painter.line(name, strip(area, 0, 13), { size: 11, colour: INKS.gold });
  painter.paragraph(text, strip(area, 15, columns.length > 0 ? 36 : 60), { size: 9 });
  for (const [index, { name: whose, stats }] of columns.entries()) {
    const line = strip(area, 52 + 11 * index, 10);
    const style = { size: 9, colour: COLUMN_INKS[index] };
    painter.line(whose, line, style);
    painter.line(`${figure(stats.damage * stats.shotsPerSecond)} damage/s`, line, {
      ...style,
      align: 'right',
    });
  }
  painter.line(verdict, strip(area, area.height - 12, 12), {
    size: 10,
    colour: isRefused ? INKS.warning : INKS.good,
  });
}
