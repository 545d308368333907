import { FIELD } from '../../../model/zombie/tuning';
import { bake, withOpacity } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { FONT } from '../../core/PixelFont';
import { rect } from '../../widgets/rects';
import { lay } from '../scenery/surfaces';
import { propSheet } from '../sheets';
import { enlarged, fill, fillOval } from '../strokes';
import { drawSkyline } from './skyline';

const ZOOM = 3;
const SIZE = { width: FIELD.width / ZOOM, height: FIELD.height / ZOOM };
const HORIZON_Y = 88;
const EARTH_Y = 108;

/** The fall is seen first. Then the grave fades in, and then it turns out not to be the end. */
const TICKS = { fadeFrom: 20, fade: 16, riseFrom: 44, rise: 20 };

const graves = new PictureCache();

/** The picture of game over. */
export function drawEpitaph(context: CanvasRenderingContext2D, ticksSinceEnd: number): void {
  const risen = Math.min(1, Math.max(0, ticksSinceEnd - TICKS.riseFrom) / TICKS.rise);
  withOpacity(context, (ticksSinceEnd - TICKS.fadeFrom) / TICKS.fade, () =>
    enlarged(context, { x: 0, y: 0 }, ZOOM, () => {
      context.drawImage(
        graves.get('grave', () => bake(SIZE, drawGrave)),
        0,
        0,
      );
      propSheet.draw(context, 'headband', 73, 73, { frame: ticksSinceEnd / 10 });
      const hand = propSheet.picture('hand', { frame: ticksSinceEnd / 14 });
      const rows = Math.round(hand.height * risen);
      if (rows > 0) context.drawImage(hand, 0, 0, hand.width, rows, 88, EARTH_Y - rows, hand.width, rows);
    }),
  );
}

function drawGrave(context: CanvasRenderingContext2D): void {
  drawSkyline(context, SIZE, {
    hour: 'midnight',
    horizonY: HORIZON_Y,
    orb: { x: 112, y: 56, radius: 17 },
    heightPx: 30,
  });
  lay(context, 'turf', rect(0, HORIZON_Y, SIZE.width, SIZE.height));
  fill(context, '#0b0a1a70', 0, HORIZON_Y, SIZE.width, SIZE.height);
  for (const x of [14, 146]) {
    for (const tint of [undefined, `${PALETTE.night}b8`])
      propSheet.draw(context, 'gravestone', x, 82, { tint });
  }
  fillOval(context, PALETTE.umber, { x: 84, y: EARTH_Y - 2 }, 32, 8);
  fillOval(context, PALETTE.brown, { x: 82, y: EARTH_Y - 4 }, 26, 5);
  propSheet.draw(context, 'gravestone', 70, 84);
  propSheet.draw(context, 'crow', 146, 63);
  for (let x = 6; x < SIZE.width; x += 13) propSheet.draw(context, 'weeds', x, 113 + (x % 5), { frame: x });
  const colour = [PALETTE.orange, PALETTE.red, PALETTE.red, PALETTE.crimson];
  FONT.draw(context, 'GAME OVER', SIZE.width / 2, 14, {
    scale: 2,
    align: 'centre',
    colour,
    outline: PALETTE.ink,
  });
}
