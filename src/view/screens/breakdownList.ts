import type { Rect } from '../../model/core/geometry';
import type { Figure } from '../../model/core/World';
import { INKS, SURFACES } from '../theme';
import { column, inset, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';

const TALLEST_ROW = 24;
const SHORTEST_ROW = 14;

/** What each part of a run's build did. A long list takes two columns. */
export function breakdownList(area: Rect, rows: readonly Figure[]): Widget[] {
  const columns = rows.length * SHORTEST_ROW > area.height ? 2 : 1;
  const down = Math.ceil(rows.length / columns);
  const height = Math.min(TALLEST_ROW, area.height / down);
  const size = Math.min(columns === 1 ? 16 : 12, height - 2);
  return rows.map(({ label, value }, index) => {
    const row = strip(column(area, Math.floor(index / down), columns, 6), height * (index % down), height);
    return {
      area: row,
      element: { key: `breakdown ${label}`, tag: 'p', text: `${label}: ${value}` },
      paint(painter) {
        if ((index % down) % 2 === 0) painter.fill(row, SURFACES.stripe);
        painter.line(label, column(inset(row, 3, 0), 0, 2, 2), { size });
        painter.line(value, column(inset(row, 3, 0), 1, 2, 2), { size, colour: INKS.quiet, align: 'right' });
      },
    };
  });
}
