import type { Rect } from '../../model/core/geometry';
import type { Figure } from '../../model/core/World';
import { INKS, SURFACES } from '../theme';
import { column, inset, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';

const TALLEST_ROW = 24;
const SHORTEST_ROW = 13;

/** What each part of a run's build did. A long list takes two columns. `unit` is a stage unit, in the area's own. */
export function breakdownList(area: Rect, rows: readonly Figure[], unit = 1): Widget[] {
  const columns = rows.length * SHORTEST_ROW * unit > area.height ? 2 : 1;
  const down = Math.ceil(rows.length / columns);
  const height = Math.min(TALLEST_ROW * unit, area.height / down);
  const size = Math.min((columns === 1 ? 16 : 12) * unit, height - unit);
  return rows.map(({ label, value }, index) => {
    const row = strip(column(area, Math.floor(index / down), columns, 6), height * (index % down), height);
    const words = inset(row, 3, 0);
    // Each has room by its length, so that neither is squeezed while the other has some to spare.
    const split = (words.width * label.length) / (label.length + value.length);
    return {
      area: row,
      element: { key: `breakdown ${label}`, tag: 'p', text: `${label}: ${value}` },
      paint(painter) {
        if ((index % down) % 2 === 0) painter.fill(row, SURFACES.stripe);
        painter.line(label, { ...words, width: split - 2 }, { size });
        const rest = { ...words, x: words.x + split + 2, width: words.width - split - 2 };
        painter.line(value, rest, { size, colour: INKS.quiet, align: 'right' });
      },
    };
  });
}
