import { lerp } from '../../../model/core/geometry';
import type { Victory } from '../../../model/galaga/summarise';
import { EPILOGUE, FIELD } from '../../../model/galaga/tuning';
import { VOYAGE } from '../../../model/galaga/voyage/tuning';
import { bakePixels, drawCentred, withOpacity } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { drawRing } from '../../core/drawRing';
import { drawGlow } from '../../core/glow';
import { clouds, scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { GOLD_TEXT } from '../colours';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { poseHero } from '../posters/props';
import { effectSheet, itemSheet, mothershipSheet } from '../sheets';
import { nebulaPicture } from '../sky/nebula';
import { planetPicture, type Planet } from '../sky/planet';
import { REGIONS } from '../sky/regions';
import { drawStars } from '../sky/stars';
import { ENDING_PICTURE, ENDING_TEXT, PROMPT_Y } from './layout';
import { ENDING_WORDS } from './wording';

const { ink, night, navy, violet, magenta, orange, gold, cream, maroon, crimson, red, dusk } = PALETTE;
const { width, height } = ENDING_PICTURE;
const FADE_TICKS = 60;
const ARRIVAL_TICKS = 240;
const DEAD_NEST: Planet = {
  radius: 70,
  seed: 9,
  ground: [ink, night, maroon, maroon, crimson],
  markings: [ink, maroon, red, orange, gold],
  stretch: 1.4,
  air: red,
};

const pictures = new PictureCache();

/** An ending's picture and its title. Its prose is an overlay. */
export function drawEnding(drawContext: GalagaDrawContext, victory: Victory): void {
  const { context, world, options } = drawContext;
  const ticks = world.ending === null ? world.campaign.phaseTicks : EPILOGUE.mostTicks;
  withOpacity(context, ticks / FADE_TICKS, () => {
    context.fillStyle = ink;
    context.fillRect(0, 0, FIELD.width, FIELD.height);
    context.save();
    context.translate(ENDING_PICTURE.x, ENDING_PICTURE.y);
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    const arrival = 1 - (1 - Math.min(1, ticks / ARRIVAL_TICKS)) ** 2;
    if (victory === 'homecoming') drawHomecoming(drawContext, arrival);
    else drawBurningNest(drawContext, arrival);
    context.restore();
    const style = { align: 'centre', outline: ink } as const;
    FONT.draw(context, ENDING_WORDS[victory].name, width / 2, ENDING_TEXT.y - 14, {
      ...style,
      colour: GOLD_TEXT,
    });
    if (ticks < EPILOGUE.leastTicks || world.ending !== null || options.isWatched === true) return;
    TINY_FONT.draw(context, `${options.labelFor('fire')} TO GO ON`, width / 2, PROMPT_Y, {
      ...style,
      colour: PALETTE.cyan,
    });
  });
}

/** The ship leaves the queen's husk adrift over her burning world, with whoever it could save. */
function drawBurningNest({ context, world, ticks }: GalagaDrawContext, arrival: number): void {
  context.drawImage(nebulaPicture(ENDING_PICTURE, REGIONS.late.nebula, 1.3), 0, 0);
  drawStars(context, ENDING_PICTURE);
  drawGlow(context, crimson, 170, 170, 120, 0.7);
  drawCentred(context, planetPicture(DEAD_NEST), 180, 176);
  mothershipSheet.draw(context, 'queenWrecked', 66, 84, { degrees: 330 });
  withOpacity(context, 0.72, () =>
    mothershipSheet.draw(context, 'queenWrecked', 66, 84, { degrees: 330, tint: ink }),
  );
  for (let fire = 0; fire < 5; fire++) {
    const beat = ticks / 5 + fire * 7;
    const lap = Math.floor(beat / 18);
    if (beat % 18 < effectSheet.frameCount('burst'))
      effectSheet.draw(context, 'burst', 26 + 80 * scatter(fire, lap), 60 + 56 * scatter(lap, fire, 1), {
        frame: beat % 18,
      });
  }
  const [x, y] = [lerp(120, 186, arrival), lerp(76, 34, arrival)];
  for (let boat = 0; boat < world.field.team.lifeboats; boat++)
    itemSheet.draw(
      context,
      'lifeboatPowerUp',
      x - 30 + 14 * (boat % 2) - 6 * boat,
      y + 26 + 11 * boat + Math.sin(ticks / 20 + boat),
      { degrees: 60 },
    );
  poseHero(context, x, y);
}

/** The ship leads five lifeboats in over the harbour town, at sunrise. */
function drawHomecoming({ context, ticks }: GalagaDrawContext, arrival: number): void {
  context.drawImage(dawnPicture(), 0, 0);
  drawStars(context, { width, height: 50 });
  for (const [index, colour] of [gold, PALETTE.cyan, PALETTE.pink, PALETTE.lime].entries()) {
    const beat = ticks / 90 + index / 4;
    const centre = {
      x: 20 + (width - 40) * scatter(index, Math.floor(beat)),
      y: 24 + 50 * scatter(Math.floor(beat), index, 3),
    };
    for (const share of [1, 0.6])
      withOpacity(context, 2 - 2 * (beat % 1), () =>
        drawRing(context, centre, 20 * share * Math.sqrt(beat % 1), { colour, stepPx: 5 }),
      );
  }
  const [x, y] = [lerp(30, 158, arrival), lerp(92, 46, arrival)];
  for (let boat = 0; boat < VOYAGE.lifeboats; boat++) {
    const [boatX, boatY] = [
      x - 36 - 21 * boat,
      y + 8 + 6 * boat + 14 * (boat % 2) + Math.sin(ticks / 20 + boat),
    ];
    drawGlow(context, cream, boatX, boatY, 13, 0.6);
    itemSheet.draw(context, 'lifeboatPowerUp', boatX, boatY, { degrees: 60 });
  }
  poseHero(context, x, y);
}

/** A sunrise over the sea, between two shores of towers with their windows lit. */
function dawnPicture(): ImageBitmap {
  const horizonY = 132;
  return pictures.get('dawn', () =>
    bakePixels(ENDING_PICTURE, (x, y) => {
      const fromMiddle = Math.abs(x - width / 2);
      const towerTop = (widthPx: number, seed: number): number =>
        (fromMiddle - 30) * 0.6 * (0.35 + 0.65 * scatter(Math.floor(x / widthPx), seed));
      if (y > height - 12 - towerTop(11, 1))
        return x % 11 > 1 && x % 3 === 0 && y % 4 === 0 && scatter(x, y) > 0.45
          ? gold
          : x % 11 === 0
            ? night
            : ink;
      if (y < horizonY + 4 && y > horizonY + 4 - 0.7 * towerTop(7, 2))
        return scatter(x, y, 1) > 0.96 ? orange : dusk;
      const sunPx = Math.hypot(x - width / 2, y - horizonY);
      if (y >= horizonY)
        return ditheredStep(
          [navy, violet, magenta, gold, cream],
          0.25 + scatter(x >> 3, y) * Math.max(0.15, 1 - fromMiddle / 36),
          x,
          y,
        );
      if (sunPx < 20) return sunPx < 17 ? PALETTE.white : cream;
      const glow =
        (y / horizonY) ** 1.6 * 0.72 + 0.4 * Math.exp(-sunPx / 44) + 0.3 * (clouds(x / 60, y / 9, 4) - 0.5);
      return ditheredStep([night, navy, violet, magenta, orange, gold, cream], glow, x, y);
    }),
  );
}
