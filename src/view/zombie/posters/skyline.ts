import type { Size, Vector } from '../../../model/core/geometry';
import { bakePixels } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { drawGlow } from '../../core/glow';
import { clouds, scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { rect } from '../../widgets/rects';
import { drawNeglect, drawPaint, YELLOW_PAINT } from '../scenery/roadwork';
import { lay } from '../scenery/surfaces';
import { fill, fillOval } from '../strokes';

const { ink, night, dusk, plum, maroon, crimson, red, orange, gold, cream, pine, lagoon, mist, silver } =
  PALETTE;

const HOURS = {
  sunset: { sky: [night, plum, maroon, crimson, red, orange], orb: cream, spots: gold, far: maroon },
  dawn: {
    sky: [PALETTE.navy, PALETTE.violet, PALETTE.magenta, PALETTE.pink, PALETTE.peach, cream],
    orb: PALETTE.white,
    spots: cream,
    far: PALETTE.violet,
  },
  midnight: { sky: [ink, ink, night, pine, lagoon], orb: mist, spots: silver, far: night },
} as const;

/** The moon's, in its radii. The sun at dawn has none. */
const CRATERS = [
  [-0.4, -0.25, 0.24],
  [0.3, 0.35, 0.3],
  [0.35, -0.45, 0.14],
] as const;

interface Outlook {
  readonly hour: keyof typeof HOURS;
  readonly horizonY: number;
  readonly orb: Vector & { readonly radius: number };
  /** Of the tallest ruin. */
  readonly heightPx: number;
}

/** The ruined city from the side, with its street in front. Every poster stands on it. */
export function drawSkyline(
  context: CanvasRenderingContext2D,
  size: Size,
  { hour, horizonY, orb, heightPx }: Outlook,
): void {
  const look = HOURS[hour];
  const sky = bakePixels({ width: size.width, height: horizonY }, (x, y) =>
    ditheredStep(look.sky, (y / horizonY) * 1.1 + 0.55 * (clouds(x / 70, y / 11, 3) - 0.5), x, y),
  );
  context.drawImage(sky, 0, 0);
  drawGlow(context, look.spots, orb.x, orb.y, orb.radius * 2.4, 0.55);
  fillOval(context, look.orb, orb, orb.radius);
  for (const [x, y, share] of hour === 'dawn' ? [] : CRATERS) {
    fillOval(
      context,
      `${look.spots}90`,
      { x: orb.x + x * orb.radius, y: orb.y + y * orb.radius },
      share * orb.radius,
    );
  }

  drawRuins(context, size.width, horizonY, { heightPx, wall: look.far, seed: 1 });
  drawRuins(context, size.width, horizonY, { heightPx: heightPx * 0.6, wall: ink, seed: 2 });

  const street = rect(0, horizonY, size.width, size.height - horizonY);
  lay(context, 'asphalt', street);
  for (let x = 4; x < size.width; x += 34) {
    drawPaint(context, YELLOW_PAINT, rect(x, Math.round(horizonY + street.height * 0.6), 18, 1));
  }
  if (street.height > 30) drawNeglect(context, rect(0, horizonY + 22, size.width, street.height), 4);
  fill(context, '#0b0a1a58', street.x, street.y, street.width, street.height);
  fill(context, dusk, 0, horizonY, size.width, 1);
}

function drawRuins(
  context: CanvasRenderingContext2D,
  width: number,
  horizonY: number,
  layer: { heightPx: number; wall: string; seed: number },
): void {
  const { heightPx, wall, seed } = layer;
  for (let left = -3, block = 0; left < width; block++) {
    const luck = (what: number): number => scatter(block, what, seed);
    const blockWidth = Math.round(5 + heightPx * (0.14 + 0.22 * luck(0)));
    const roof = horizonY - heightPx * (0.3 + 0.7 * luck(1));
    // Half the roofs have fallen in, toward one side or the other.
    const slope = luck(2) < 0.5 ? 0 : 2.4 * (luck(3) - 0.5);
    for (let x = 0; x < blockWidth; x++) {
      const fall = slope * (slope > 0 ? x : x - blockWidth) + Math.abs(slope) * 6 * scatter(x >> 1, block);
      const top = Math.min(horizonY, Math.round(roof + fall));
      fill(context, wall, left + x, top, 1, horizonY - top);
      if (x % 4 !== 2 || x > blockWidth - 2) continue;
      for (let y = horizonY - 5; y > top + 3; y -= 5) {
        const light = scatter(left + x, y, seed);
        if (light < 0.5)
          fill(context, light < 0.06 ? gold : wall === ink ? night : '#0b0a1a60', left + x - 1, y, 2, 2);
      }
    }
    if (slope === 0 && luck(4) < 0.5)
      fill(context, wall, left + 3, Math.round(roof - heightPx / 6), 1, Math.ceil(heightPx / 6) + 1);
    left += blockWidth + Math.floor(4 * luck(5));
  }
}
