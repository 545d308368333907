// What the four places are built from.
import type { Rect, Vector } from '../../../../model/core/geometry';
import { PLACE_SIZE, TILE_PX } from '../../../../model/zombie/escape/tuning';
import { cosmeticRandom } from '../../../core/noise';
import { PALETTE } from '../../../core/palette';
import { FONT, TINY_FONT } from '../../../core/PixelFont';
import { inset, rect } from '../../../widgets/rects';
import { fill } from '../../strokes';

const { width: WIDTH, height: HEIGHT } = PLACE_SIZE;

export const WHOLE = rect(0, 0, WIDTH, HEIGHT);
export const BACK_WALL = rect(0, 0, WIDTH, 2 * TILE_PX);
export const FLOOR = rect(TILE_PX, BACK_WALL.height, WIDTH - 2 * TILE_PX, HEIGHT - 3 * TILE_PX);
/** The other three, which are seen from above. */
const LOW_WALLS = [
  rect(0, FLOOR.y, TILE_PX, FLOOR.height),
  rect(WIDTH - TILE_PX, FLOOR.y, TILE_PX, FLOOR.height),
  rect(0, HEIGHT - TILE_PX, WIDTH, TILE_PX),
];

export function paint(
  context: CanvasRenderingContext2D,
  colour: string,
  { x, y, width, height }: Rect,
): void {
  fill(context, colour, x, y, width, height);
}

export type Shades = readonly [front: string, top: string, rim: string];

/** A solid thing, lit from the top left and standing on its shadow. Gives its top and its front, for details. */
export function drawBox(
  context: CanvasRenderingContext2D,
  area: Rect,
  frontPx: number,
  shades: Shades,
): { top: Rect; front: Rect } {
  const body = inset(area, 1);
  const top = { ...body, height: body.height - frontPx };
  const front = rect(body.x, top.y + top.height, body.width, frontPx);
  paint(context, '#0b0a1a60', { ...area, x: area.x + 4, y: area.y + 4 });
  paint(context, PALETTE.ink, area);
  paint(context, shades[0], front);
  paint(context, shades[2], top);
  paint(context, shades[1], rect(top.x + 1, top.y + 1, top.width - 1, top.height - 2));
  paint(context, '#0b0a1a50', rect(front.x, front.y + frontPx - 2, front.width, 2));
  paint(context, '#0b0a1a30', rect(body.x + body.width - 2, body.y, 2, body.height));
  return { top, front };
}

/** The side and front walls, and the shadow that all four throw on the floor. */
export function drawLowWalls(
  context: CanvasRenderingContext2D,
  cover: (area: Rect) => void,
  rim: string,
): void {
  for (const wall of LOW_WALLS) {
    cover(wall);
    paint(context, '#0b0a1a70', wall);
  }
  for (const [colour, outPx] of [
    [rim, 3],
    [PALETTE.ink, 1],
  ] as const) {
    paint(context, colour, rect(FLOOR.x - outPx, FLOOR.y, outPx, FLOOR.height + outPx));
    paint(context, colour, rect(FLOOR.x + FLOOR.width, FLOOR.y, outPx, FLOOR.height + outPx));
    paint(context, colour, rect(FLOOR.x, FLOOR.y + FLOOR.height, FLOOR.width, outPx));
  }
  paint(context, '#0b0a1a50', { ...FLOOR, height: 6 });
  paint(context, '#0b0a1a40', { ...FLOOR, width: 5 });
}

/** A row of dark, cracked windows. */
export function drawWindows(context: CanvasRenderingContext2D, row: Rect, pitchPx: number): void {
  for (let x = row.x; x + pitchPx <= row.x + row.width + 3; x += pitchPx) {
    fill(context, PALETTE.ink, x, row.y, pitchPx - 3, row.height);
    fill(context, PALETTE.navy, x + 1, row.y + 1, pitchPx - 5, row.height - 2);
    for (let glint = 0; glint < 4; glint++)
      fill(context, PALETTE.steel, x + 5 - glint, row.y + 1 + glint, 1, 1);
  }
}

/** Centred on `x`. */
export function drawSign(
  context: CanvasRenderingContext2D,
  text: string,
  { x, y }: Vector,
  board: string,
  colour: string,
  font = TINY_FONT,
): void {
  const area = rect(
    Math.round(x - font.widthOf(text) / 2) - 4,
    y - 3,
    font.widthOf(text) + 8,
    font.height + 6,
  );
  paint(context, PALETTE.ink, inset(area, -1));
  paint(context, board, area);
  font.draw(context, text, x, y, { colour, align: 'centre' });
}

export function drawLargeSign(
  context: CanvasRenderingContext2D,
  text: string,
  place: Vector,
  board: string,
  colour: string,
): void {
  drawSign(context, text, place, board, colour, FONT);
}

/** Draws something at places all over an area. `luck` is from 0 to 1. */
export function strew(
  area: Rect,
  count: number,
  seed: number,
  draw: (place: Vector, luck: number) => void,
): void {
  const random = cosmeticRandom(seed);
  for (let left = count; left > 0; left--)
    draw(
      { x: Math.round(area.x + random() * area.width), y: Math.round(area.y + random() * area.height) },
      random(),
    );
}
