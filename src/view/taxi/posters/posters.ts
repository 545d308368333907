import type { Size } from '../../../model/core/geometry';
import type { Scenery } from '../../../model/taxi/kinds';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { CARD_SIZE } from '../../GameLook';
import { drawCity } from '../city/drawCity';
import { BLOCK_HEIGHT, EDGES } from '../layout';

import { drawRain } from '../painters/rain';
import { peopleSheet } from '../sheets';
import { paintSkyline, poseTaxi } from './skyline';

export const TITLE_SIZE: Size = { width: 294, height: 52 };
export const POSTCARD_SIZE: Size = { width: 132, height: 96 };

/** The corner of the city that shows each district best. */
const VIEWS: Readonly<Record<Exclude<Scenery, 'tour'>, { left: number; scroll: number }>> = {
  downtown: { left: EDGES.rightLots, scroll: 28 },
  oldTown: { left: EDGES.rightLots, scroll: 18 },
  park: { left: EDGES.rightLots, scroll: 14 },
  harbour: { left: EDGES.rightLots, scroll: 2 },
  bridge: { left: EDGES.rightKerb + 16, scroll: 18 - 4 * BLOCK_HEIGHT },
};

export function drawCard(context: CanvasRenderingContext2D): void {
  poseTaxi(paintSkyline(context, CARD_SIZE, 9), 38, CARD_SIZE.height - 3);
}

/** Cabinet side art: the field covers the middle, so the taxi and its fare keep to the corners. */
export function drawBackdrop(context: CanvasRenderingContext2D, size: Size): void {
  const brush = paintSkyline(context, size, 26);
  poseTaxi(brush, 18, size.height - 8);
  brush.glow(PALETTE.gold, size.width - 26, size.height - 34, 28, 0.8);
  brush.stand('lantern', size.width - 16, size.height - 22);
  peopleSheet.draw(context, 'dancerWave', size.width - 32, size.height - 34, { flip: true });
  brush.box(`${PALETTE.night}38`, 0, 0, size.width, size.height);
}

export function drawTitle(context: CanvasRenderingContext2D): void {
  const { width, height } = TITLE_SIZE;
  const brush = paintSkyline(context, TITLE_SIZE, 9);
  poseTaxi(brush, 42, height - 3);
  brush.glow(PALETTE.gold, width - 20, height - 22, 20, 0.8);
  brush.stand('lantern', width - 12, height - 7);
  peopleSheet.draw(context, 'dancerWave', width - 27, height - 19, { flip: true });

  brush.box(`${PALETTE.ink}c0`, 92, 8, 152, 30);
  for (let square = 0; square < 76; square++) {
    for (const y of [6, 36]) brush.box(PALETTE.gold, 92 + square * 2, y + (square % 2) * 2, 2, 2);
  }
  FONT.draw(context, 'NIGHT TAXI', 168, 16, {
    colour: [PALETTE.white, PALETTE.cream, PALETTE.gold, PALETTE.orange],
    scale: 2,
    align: 'centre',
    outline: PALETTE.maroon,
  });
}

/** A route's picture in the picker. The tour's is a slice of each of the others. */
export function drawPostcard(context: CanvasRenderingContext2D, scenery: Scenery): void {
  const { width, height } = POSTCARD_SIZE;
  const districts = scenery === 'tour' ? (['downtown', 'park', 'harbour'] as const) : [scenery];
  for (const [slice, district] of districts.entries()) {
    const { left, scroll } = VIEWS[district];
    context.save();
    context.beginPath();
    context.rect((slice * width) / districts.length, 0, width, height);
    context.clip();
    context.translate(-left, 0);
    drawCity(context, district, scroll);
    context.restore();
  }
  if (scenery === 'bridge') drawRain(context, POSTCARD_SIZE, 0, 1);
  if (scenery === 'tour')
    FONT.draw(context, '?', width / 2, 32, {
      colour: [PALETTE.cream, PALETTE.gold],
      scale: 4,
      align: 'centre',
      outline: PALETTE.ink,
    });
}
