import type { Rect } from '../../../model/core/geometry';
import type { Placing } from '../../../model/pentathlon/Contest';
import { medalFor } from '../../../model/pentathlon/tuning';
import { INKS, SURFACES } from '../../theme';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { MEDAL_INKS } from './paintMedal';

const TALLEST_ROW = 52;

/** A row for each player and ghost: their score, and under it their points in each event. */
export function placingsTable(area: Rect, placings: readonly Placing[]): Widget[] {
  const pitch = Math.min(TALLEST_ROW, area.height / placings.length);
  return placings.map(({ name, place, points, score }, index) => {
    const row = strip(area, index * pitch, pitch - 4);
    return {
      area: row,
      element: { key: `placing ${index}`, tag: 'p', text: `${place}. ${name}: ${score}` },
      paint(painter) {
        const inner = inset(row, 10, 3);
        const top = strip(inner, 0, inner.height * (points.length > 1 ? 0.58 : 1));
        const colour = place === 1 ? INKS.gold : INKS.bright;
        painter.plate(row, SURFACES.stripe);
        painter.line(String(place), top, { face: 'arcade', size: 12, colour });
        painter.line(name, rect(top.x + 24, top.y, top.width - 100, top.height), { size: 18 });
        painter.line(String(score), top, { face: 'arcade', size: 14, colour, align: 'right' });
        if (points.length === 1) return;
        const cells = rect(inner.x + 24, inner.y + top.height, inner.width - 24, inner.height - top.height);
        points.forEach((each, heat) => {
          const medal = medalFor(each ?? 0);
          const style = { size: 14, colour: medal === null ? INKS.quiet : MEDAL_INKS[medal] };
          painter.line(each === null ? '-' : String(each), column(cells, heat, points.length, 4), style);
        });
      },
    };
  });
}
