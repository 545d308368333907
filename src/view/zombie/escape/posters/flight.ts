import type { Size } from '../../../../model/core/geometry';
import type { SurvivorId } from '../../../../model/zombie/escape/kinds';
import { FIELD } from '../../../../model/zombie/tuning';
import { bake, withOpacity } from '../../../core/canvas';
import { PALETTE } from '../../../core/palette';
import { PictureCache } from '../../../core/PictureCache';
import { FONT } from '../../../core/PixelFont';
import { ADVENTURE_PICTURE_SIZE } from '../../../GameLook';
import { rect } from '../../../widgets/rects';
import { poseCrowd, type Extra } from '../../posters/cast';
import { drawSkyline } from '../../posters/skyline';
import { lay } from '../../scenery/surfaces';
import { figureSheet, gearSheet } from '../../sheets';
import { enlarged, fill } from '../../strokes';
import { SURVIVOR_OUTFITS } from '../figures';

const ZOOM = 2;
const SIZE = { width: FIELD.width / ZOOM, height: FIELD.height / ZOOM };
export const FLIGHT_FADE_TICKS = 40;
const TICKS = { fade: FLIGHT_FADE_TICKS, title: 150, words: 230 };

const LAST_WORDS: Readonly<Record<SurvivorId, string>> = {
  courier: 'KIT STILL HAS THE PARCEL. IT IS ONLY A DAY LATE.',
  ranger: 'MARLOWE COUNTS HER BULLETS, AND FALLS ASLEEP AT THREE.',
  mechanic: 'JUNO LISTENS TO THE ENGINE. SHE COULD FIX THAT.',
  firefighter: 'BRAM LOOKS BACK AT THE FIRES. SOME OF THEM ARE HIS.',
};

const CROWD: readonly Extra[0][] = [
  'normal',
  'clerk',
  'frail',
  'dancer',
  'riot',
  'runner',
  'strong',
  'frailPale',
  'screamer',
];

const skies = new PictureCache();

/** The sunrise over the city, from the roof. */
function drawDawn(context: CanvasRenderingContext2D, size: Size): void {
  const horizonY = size.height - 12;
  const orb = { x: size.width * 0.74, y: horizonY * 0.68, radius: size.height / 7 };
  const paint = (own: CanvasRenderingContext2D): void => {
    drawSkyline(own, size, { hour: 'dawn', horizonY, orb, heightPx: size.height * 0.36 });
    lay(own, 'stone', rect(0, horizonY, size.width, size.height));
    fill(own, PALETTE.silver, 0, horizonY, size.width, 1);
  };
  context.drawImage(
    skies.get(String(size.width), () => bake(size, paint)),
    0,
    0,
  );
}

function drawLeftBehind(context: CanvasRenderingContext2D, { width, height }: Size, ticks: number): void {
  const extras = Array.from({ length: width / 11 }, (_, index): Extra => [
    CROWD[(index * 7) % CROWD.length] ?? 'normal',
    index * 11 + ((index * 5) % 7) + (((ticks >> 4) + index) % 2),
    height + 1 - ((index * 3) % 8),
  ]);
  poseCrowd(context, extras, true);
}

function drawAboard(
  context: CanvasRenderingContext2D,
  crew: readonly SurvivorId[],
  x: number,
  y: number,
  ticks: number,
): void {
  gearSheet.draw(context, 'helicopter', x, y, { frame: ticks / 2 });
  for (const [seat, who] of crew.entries())
    figureSheet.draw(
      context,
      SURVIVOR_OUTFITS[who].standing,
      x + 10 + 9 * seat - 4 * (crew.length - 1),
      y + 4,
      { frame: ticks / 20 },
    );
}

/** The ending: the helicopter climbs away from the roof, into the sunrise. */
export function drawFlight(
  context: CanvasRenderingContext2D,
  crew: readonly SurvivorId[],
  ticks: number,
): void {
  const risen = 1 - 1 / (1 + ticks / 110) ** 2;
  withOpacity(context, ticks / TICKS.fade, () =>
    enlarged(context, { x: 0, y: 0 }, ZOOM, () => {
      drawDawn(context, SIZE);
      drawAboard(
        context,
        crew,
        Math.round(60 + 60 * risen),
        Math.round(140 - 58 * risen + 2 * Math.sin(ticks / 25)),
        ticks,
      );
      drawLeftBehind(context, SIZE, ticks);
    }),
  );
  const style = { align: 'centre', outline: PALETTE.ink } as const;
  withOpacity(context, (ticks - TICKS.title) / TICKS.fade, () =>
    FONT.draw(context, 'YOU ESCAPED', FIELD.width / 2, 28, {
      ...style,
      scale: 4,
      colour: [PALETTE.white, PALETTE.cream, PALETTE.gold],
    }),
  );
  withOpacity(context, (ticks - TICKS.words) / TICKS.fade, () => {
    const lines = [...new Set(crew)].map((who) => LAST_WORDS[who]);
    fill(context, `${PALETTE.ink}a0`, 0, 67, FIELD.width, 4 + 13 * lines.length);
    for (const [row, line] of lines.entries())
      FONT.draw(context, line, FIELD.width / 2, 72 + 13 * row, style);
  });
}

export function drawAdventure(context: CanvasRenderingContext2D): void {
  drawDawn(context, ADVENTURE_PICTURE_SIZE);
  drawAboard(context, ['courier'], 68, 30, 0);
  drawLeftBehind(context, ADVENTURE_PICTURE_SIZE, 0);
}
