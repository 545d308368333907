import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { TINY_FONT } from '../../core/PixelFont';
import { rect } from '../../widgets/rects';
import { fill } from '../strokes';
import { lay, type Surface } from './surfaces';

export const FRONTAGE_HEIGHT = 38;

export interface Store {
  readonly x: number;
  readonly width: number;
  readonly wall: Surface;
  readonly sign: string;
  readonly colour: string;
  readonly awning?: string;
}

export const STORES: readonly Store[] = [
  { x: 0, width: 112, wall: 'stone', sign: '', colour: PALETTE.slate },
  { x: 112, width: 82, wall: 'brick', sign: 'LAST STOP GUNS', colour: PALETTE.lime },
  { x: 194, width: 84, wall: 'stone', sign: 'DINER', colour: PALETTE.pink, awning: PALETTE.crimson },
  { x: 278, width: 74, wall: 'brick', sign: 'LAUN RY', colour: PALETTE.cyan },
  { x: 352, width: 76, wall: 'stone', sign: 'MOTEL', colour: PALETTE.orange, awning: PALETTE.lagoon },
];

export function drawFrontage(context: CanvasRenderingContext2D, stores = STORES): void {
  for (const store of stores) {
    const { x, width, wall, sign, colour, awning } = store;
    lay(context, wall, rect(x, 0, width, FRONTAGE_HEIGHT));
    fill(context, PALETTE.night, x, FRONTAGE_HEIGHT - 3, width, 3);
    fill(context, PALETTE.ink, x + width - 2, 0, 2, FRONTAGE_HEIGHT);
    fill(context, '#0b0a1a60', x, FRONTAGE_HEIGHT, width + 3, 5);

    const bays = Math.floor(width / 24);
    for (let bay = 0; bay < bays; bay++) {
      drawBay(context, Math.round(x + 5 + (bay * (width - 8)) / bays), bay === 1 ? 22 : 15);
    }
    if (awning !== undefined) drawAwning(context, store, awning);
    if (sign === '') continue;
    const signWidth = TINY_FONT.widthOf(sign) + 8;
    fill(context, PALETTE.ink, Math.round(x + (width - signWidth) / 2), 1, signWidth, 9);
    TINY_FONT.draw(context, sign, x + width / 2, 3, { colour, align: 'centre' });
  }
}

/** A window or a door: smashed, and most of them boarded up. */
function drawBay(context: CanvasRenderingContext2D, x: number, height: number): void {
  const [top, width] = [15, 18];
  fill(context, PALETTE.steel, x - 1, top - 1, width + 2, height + 2);
  fill(context, PALETTE.ink, x, top, width, height);
  for (let row = 0; row < 7; row++) {
    fill(context, PALETTE.navy, x, top + row, 9 - row - (row % 2), 1);
    fill(context, PALETTE.violet, x + width - row, top + height - 7 + row, row, 1);
  }
  if (scatter(x, height) < 0.3) return;
  for (let y = top + 2; y < top + height - 3; y += 6) {
    const slope = (scatter(x, y) - 0.5) / 3;
    for (let along = -2; along < width + 2; along++) {
      const plankTop = Math.round(y + slope * (along - width / 2));
      fill(context, PALETTE.umber, x + along, plankTop, 1, 4);
      fill(
        context,
        along === 0 || along === width - 1 ? PALETTE.silver : PALETTE.clay,
        x + along,
        plankTop,
        1,
        2,
      );
    }
  }
}

function drawAwning(context: CanvasRenderingContext2D, { x, width }: Store, colour: string): void {
  for (let stripe = 0; stripe * 4 < width - 8; stripe++) {
    const left = x + 2 + stripe * 4;
    const drop = scatter(left) < 0.2 ? 3 : 7 + (stripe % 2);
    fill(context, '#0b0a1a80', left, 11, 4, drop + 2);
    fill(context, stripe % 2 === 0 ? colour : PALETTE.silver, left, 11, 4, drop);
  }
}
