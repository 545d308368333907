import { centreOf, type Rect } from '../../../model/core/geometry';
import { HORDE_ARENA } from '../../../model/zombie/tuning';
import { withOpacity } from '../../core/canvas';
import { scatter } from '../../core/noise';
import { drawRing } from '../../core/drawRing';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { inset, narrowed, rect, strip } from '../../widgets/rects';
import { propSheet } from '../sheets';
import { fill, fillOval } from '../strokes';
import { drawFlowerBed, drawLawn, drawLeaves } from './greenery';
import { drawCrater, drawSpill, drawWords } from './landmarks';
import { drawNeglect, drawPaint, drawPavement, WHITE_PAINT, YELLOW_PAINT } from './roadwork';
import type { Scenery } from './Scenery';
import { lay } from './surfaces';

const BLOCKS_ACROSS = 5;
const PLOT = { width: HORDE_ARENA.width / BLOCKS_ACROSS, height: HORDE_ARENA.height / BLOCKS_ACROSS };
const HALF_ROAD_PX = 44;

const PLOTS: readonly Rect[] = Array.from({ length: BLOCKS_ACROSS ** 2 }, (_, index) => ({
  x: (index % BLOCKS_ACROSS) * PLOT.width,
  y: Math.floor(index / BLOCKS_ACROSS) * PLOT.height,
  ...PLOT,
}));
const MIDDLE_PLOT = Math.floor(PLOTS.length / 2);

type Use = (context: CanvasRenderingContext2D, area: Rect) => void;

const park: Use = (context, area) => {
  const centre = centreOf(area);
  drawLawn(context, area);
  lay(context, 'paving', narrowed(area, 24));
  lay(context, 'paving', strip(area, area.height / 2 - 12, 24));
  for (const x of [area.x + 14, area.x + area.width - 86]) {
    for (const y of [area.y + 16, area.y + area.height - 30]) drawFlowerBed(context, rect(x, y, 72, 14));
  }
  fillOval(context, PALETTE.silver, centre, 36, 26);
  fillOval(context, PALETTE.navy, centre, 33, 23);
  fillOval(context, PALETTE.lagoon, { x: centre.x + 1, y: centre.y + 2 }, 31, 20);
  drawLeaves(context, centre, 90);
};

const carPark: Use = (context, area) => {
  lay(context, 'asphalt', area);
  for (let x = area.x + 8; x < area.x + area.width; x += 28) {
    for (const y of [area.y + 4, area.y + area.height - 52])
      drawPaint(context, WHITE_PAINT, rect(x, y, 2, 48));
  }
  drawSpill(context, centreOf(area));
};

const ballCourt: Use = (context, area) => {
  const court = inset(area, 12);
  fill(context, '#7d4048', court.x, court.y, court.width, court.height);
  for (const top of [0, court.height - 2]) drawPaint(context, WHITE_PAINT, strip(court, top, 2));
  for (const left of [0, court.width / 2, court.width - 2]) {
    drawPaint(context, WHITE_PAINT, rect(court.x + left, court.y, 2, court.height));
  }
  drawRing(context, centreOf(court), 26, { colour: WHITE_PAINT, sizePx: 2, stepPx: 1 });
};

const helipad: Use = (context, area) => {
  const centre = centreOf(area);
  lay(context, 'cobbles', area);
  fillOval(context, PALETTE.dusk, centre, 73);
  fillOval(context, '#2f5a6c', centre, 72);
  for (const x of [area.x + 30, area.x + area.width - 30])
    drawWords(context, 'SOS', { x, y: centre.y - 7 }, WHITE_PAINT);
  drawRing(context, centre, 66, { colour: YELLOW_PAINT, sizePx: 3, stepPx: 1 });
  withOpacity(context, 0.6, () =>
    FONT.draw(context, 'H', centre.x, centre.y - 31, { scale: 9, colour: WHITE_PAINT, align: 'centre' }),
  );
};

const USES = [park, carPark, ballCourt, park, carPark, park, ballCourt];

/** The arena of Horde: city blocks, each with a use of its own to steer by, around a helipad where no one came. */
export const DISTRICT_SCENERY: Scenery = {
  name: 'district',
  size: HORDE_ARENA,
  lamps: PLOTS.flatMap(({ x, y, width, height }, index) =>
    [0.22, 0.78].map((share) => ({
      x: x + width * share,
      y: y + height * (0.2 + 0.6 * scatter(index, share * 100)),
      colour: PALETTE.red,
      radius: 66,
      flame: 'flare' as const,
    })),
  ),

  paint(context) {
    const whole = { x: 0, y: 0, ...HORDE_ARENA };
    lay(context, 'asphalt', whole);
    for (const [index, plot] of PLOTS.entries()) {
      const block = inset(plot, HALF_ROAD_PX);
      drawRoads(context, plot, block);
      if (index % 3 === 1) drawCrater(context, { x: plot.x + plot.width * 0.6, y: plot.y + 14 });
      drawPavement(context, block);
      (index === MIDDLE_PLOT ? helipad : USES[index % USES.length])?.(context, inset(block, 16));
    }
    drawNeglect(context, whole, 3);
    drawCordon(context);
  },
};

function drawRoads(context: CanvasRenderingContext2D, plot: Rect, block: Rect): void {
  for (let x = block.x + 30; x < block.x + block.width - 40; x += 40) {
    drawPaint(context, YELLOW_PAINT, rect(x, plot.y, 22, 2));
  }
  for (let y = block.y + 10; y < block.y + block.height - 20; y += 40) {
    drawPaint(context, YELLOW_PAINT, rect(plot.x, y, 2, 22));
  }
  for (let y = 10 - HALF_ROAD_PX; y < HALF_ROAD_PX - 8; y += 13) {
    drawPaint(context, WHITE_PAINT, rect(block.x, plot.y + y, 20, 6));
  }
  propSheet.draw(context, 'manhole', plot.x + 10, plot.y + 14);
}

/** Stripes along the edge that the player cannot cross. */
function drawCordon(context: CanvasRenderingContext2D): void {
  const { width, height } = HORDE_ARENA;
  for (let along = 0; along < width; along += 12) {
    const colour = along % 24 === 0 ? YELLOW_PAINT : PALETTE.night;
    for (const y of [0, height - 5]) fill(context, colour, along, y, 12, 5);
    for (const x of [0, width - 5]) fill(context, colour, x, along, 5, 12);
  }
}
