import type { Rect } from '../../../model/core/geometry';
import type { Placing } from '../../../model/pentathlon/Contest';
import { MEDALS } from '../../../model/pentathlon/tuning';
import { EDGE, INKS, SURFACES } from '../../theme';
import { inset, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { paintTrophy } from '../paintTrophy';
import { cellOf } from '../parts';
import { MEDAL_INKS, paintMedal } from './paintMedal';

/** From left to right, by their order in the standings: the winner stands between the second and the third. */
const ORDER = [1, 0, 2, 3];
const STEP_HEIGHTS = [124, 96, 72, 50];

export function podium(area: Rect, placings: readonly Placing[]): Widget[] {
  const standing = ORDER.flatMap((index) => placings[index] ?? []);
  return standing.map(({ name, place, score }, index) => {
    const cell = cellOf(area, index, standing.length, 132, 4);
    const height = STEP_HEIGHTS[place - 1] ?? 0;
    const step = strip(cell, cell.height - height, height);
    const medal = MEDALS[place - 1];
    return {
      area: cell,
      element: {
        key: `podium ${index}`,
        tag: 'p',
        text: `${place === 1 ? 'Winner' : `Place ${place}`}: ${name}`,
      },
      paint(painter) {
        const colour = medal === undefined ? INKS.quiet : MEDAL_INKS[medal];
        painter.plate(step, SURFACES.control, EDGE);
        painter.fill(strip(inset(step, 2), 0, 5), colour);
        painter.line(String(place), strip(step, 10, height - 32), {
          face: 'arcade',
          size: height / 4 + 4,
          colour,
          align: 'center',
          shadow: true,
        });
        painter.line(String(score), strip(step, height - 24, 20), { size: 16, align: 'center' });
        painter.line(name, strip(step, -28, 24), { size: 20, align: 'center', shadow: true });
        if (place === 1) paintTrophy(painter, strip(step, -92, 60));
        else if (medal !== undefined) paintMedal(painter, medal, strip(step, -80, 48));
      },
    };
  });
}
