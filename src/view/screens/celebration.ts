// The trimmings of a win, and of a new best score.
import type { Rect } from '../../model/core/geometry';
import { scatter } from '../core/noise';
import { PALETTE } from '../core/palette';
import type { Painter } from '../widgets/Painter';
import { rect } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';

const PAPERS = [PALETTE.gold, PALETTE.magenta, PALETTE.cyan, PALETTE.lime, PALETTE.orange, PALETTE.purple];
const AREA_PER_SCRAP = 900;
const RAYS = 18;
const FLAG = { pitch: 26, rows: 5, pixel: 2 };

function paperOf(index: number): string {
  return PAPERS[index % PAPERS.length] ?? PALETTE.gold;
}

/** Scraps of paper over an area, but for a part that has words on it. */
export function confetti(area: Rect, clear: Rect): Widget {
  const paint = (painter: Painter): void => {
    for (let scrap = 0; scrap < (area.width * area.height) / AREA_PER_SCRAP; scrap++) {
      const x = area.x + scatter(scrap, 1) * area.width;
      const y = area.y + scatter(scrap, 2) * area.height;
      if (x > clear.x && x < clear.x + clear.width && y > clear.y && y < clear.y + clear.height) continue;
      const [width, height] = scatter(scrap, 3) < 0.5 ? [6, 3] : [3, 6];
      painter.fill(rect(x, y, width, height), paperOf(scrap));
      if (scatter(scrap, 4) < 0.4) painter.fill(rect(x + 3, y + 3, width, height), paperOf(scrap));
    }
  };
  return { area, paint };
}

/** Golden rays from a height on the area's middle line. */
export function sunburst(area: Rect, y: number): Widget {
  const paint = (painter: Painter): void => {
    const { context } = painter;
    const x = area.x + area.width / 2;
    const light = context.createRadialGradient(x, y, 0, x, y, area.width / 2);
    light.addColorStop(0, `${PALETTE.orange}48`);
    light.addColorStop(1, `${PALETTE.magenta}08`);
    context.save();
    context.beginPath();
    for (let ray = 0; ray < RAYS; ray++) {
      context.moveTo(x, y);
      context.arc(x, y, area.width, (2 * ray * Math.PI) / RAYS, ((2 * ray + 1) * Math.PI) / RAYS);
    }
    context.clip();
    painter.fill(area, light);
    context.restore();
  };
  return { area, paint };
}

/** A string of flags along the top of the area. */
export function bunting(area: Rect): Widget {
  const paint = (painter: Painter): void => {
    const { pitch, rows, pixel } = FLAG;
    const count = Math.floor(area.width / pitch);
    for (let flag = 0; flag < count; flag++) {
      const middle = area.x + ((flag + 0.5) * area.width) / count;
      for (let row = 0; row < rows; row++) {
        const half = (rows - row) * pixel;
        painter.fill(rect(middle - half, area.y + row * pixel, 2 * half, pixel), paperOf(flag));
      }
    }
  };
  return { area, paint };
}
