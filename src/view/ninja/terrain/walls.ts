import type { Season } from '../../../model/ninja/map/settings';
import { CODE } from '../../../model/ninja/tuning';
import { bake, withOpacity } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { CELL_PX } from '../layout';
import { tileSheet } from '../sheets';
import { hedgePicture } from './foliage';

const KINDS = {
  [CODE.hedge]: { name: 'hedge', line: PALETTE.night, corner: 3 },
  [CODE.stone]: { name: 'stone', line: PALETTE.night, light: PALETTE.mist, shade: PALETTE.slate, corner: 1 },
  [CODE.house]: { name: 'house', line: PALETTE.ink, light: PALETTE.silver, shade: PALETTE.navy, corner: 0 },
  [CODE.moat]: { name: 'moat', line: PALETTE.steel, light: PALETTE.pine, shade: PALETTE.teal, corner: 2 },
} as const;

type Kind = (typeof KINDS)[keyof typeof KINDS];

/** Those that are drawn from tiles. */
type Built = Exclude<Kind, { name: 'hedge' }>;

/** Whether the same wall lies at an offset from this one. */
export type Joins = (x: number, y: number) => boolean;

const LAST = CELL_PX - 1;
const HEDGE_SIDE_PX = 5;
const DORMER_EVERY = 4;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

/** Each wall has this many looks, which its tops and faces are dealt out over. */
export const WALL_VARIANTS = 21;

const pictures = new PictureCache(2000);

export function isWall(code: number): code is keyof typeof KINDS {
  return code in KINDS;
}

/** A wall's cell, with edges only where it meets something else, so that neighbours read as one wall. */
export function wallPicture(
  code: keyof typeof KINDS,
  joins: Joins,
  season: Season,
  variant: number,
): ImageBitmap {
  const kind = KINDS[code];
  const around = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => Number(joins(x, y)))).join('');
  return pictures.get(`${code} ${around} ${season} ${kind.name === 'hedge' ? 0 : variant}`, () =>
    bake({ width: CELL_PX, height: CELL_PX }, (context) => {
      if (kind.name === 'hedge') {
        context.drawImage(hedgePicture(season, CELL_PX, joins(0, 1) ? 0 : HEDGE_SIDE_PX), 0, 0);
      } else {
        context.drawImage(tileSheet.picture(`${kind.name}Top`, { frame: variant }), 0, 0);
        if (kind.name === 'house') paintSlopes(context, joins, variant);
        paintRims(context, kind, joins, season === 'winter');
        paintFace(context, kind, joins, variant);
      }
      paintEdges(context, kind, joins);
    }),
  );
}

/** A roof darkens toward its eaves. One that is deep enough has a ridge, and below that tiers with dormers. */
function paintSlopes(context: CanvasRenderingContext2D, joins: Joins, variant: number): void {
  if (!joins(0, 1)) fill(context, `${PALETTE.night}38`, 0, 0, CELL_PX, CELL_PX);
  else if (joins(0, -1)) paintTier(context, variant % DORMER_EVERY === 0 && joins(-1, 0) && joins(1, 0));
  else paintRidge(context);
}

function paintTier(context: CanvasRenderingContext2D, hasDormer: boolean): void {
  fill(context, `${PALETTE.mist}18`, 0, 0, CELL_PX, 6);
  fill(context, PALETTE.steel, 0, LAST - 2, CELL_PX, 1);
  fill(context, `${PALETTE.night}b0`, 0, LAST - 1, CELL_PX, 2);
  if (hasDormer) tileSheet.draw(context, 'dormer', CELL_PX / 2, CELL_PX / 2 - 1);
}

function paintRidge(context: CanvasRenderingContext2D): void {
  fill(context, `${PALETTE.mist}30`, 0, 0, CELL_PX, 7);
  for (const [row, colour] of [
    PALETTE.navy,
    PALETTE.mist,
    PALETTE.silver,
    PALETTE.steel,
    PALETTE.night,
  ].entries()) {
    fill(context, colour, 0, 6 + row, CELL_PX, 1);
  }
}

function paintRims(context: CanvasRenderingContext2D, kind: Built, joins: Joins, snowy: boolean): void {
  context.fillStyle = kind.light;
  if (!joins(0, -1)) context.fillRect(0, 1, CELL_PX, 1);
  if (!joins(-1, 0)) context.fillRect(1, 0, 1, CELL_PX);
  context.fillStyle = kind.shade;
  if (!joins(1, 0)) context.fillRect(LAST - 1, 0, 1, CELL_PX);
  if (kind.name === 'moat' && !joins(0, 1)) context.fillRect(0, LAST - 1, CELL_PX, 1);

  if (!snowy || kind.name === 'moat' || joins(0, -1)) return;
  for (let x = 0; x < CELL_PX; x++) {
    const depth = 3 + Math.round(1.2 * Math.sin((x * Math.PI) / 4));
    withOpacity(context, 0.5, () => fill(context, PALETTE.night, x, 1, 1, depth + 1));
    fill(context, PALETTE.mist, x, 1, 1, depth);
  }
}

/** We look north and down: a wall shows its south side, and a moat its north bank. */
function paintFace(context: CanvasRenderingContext2D, { name }: Built, joins: Joins, frame: number): void {
  const face = tileSheet.picture(`${name}Face`, { frame });
  if (!joins(0, name === 'moat' ? -1 : 1))
    context.drawImage(face, 0, name === 'moat' ? 1 : CELL_PX - face.height);
}

function paintEdges(context: CanvasRenderingContext2D, { line, corner }: Kind, joins: Joins): void {
  if (!joins(0, -1)) fill(context, line, 0, 0, CELL_PX, 1);
  if (!joins(0, 1)) fill(context, line, 0, LAST, CELL_PX, 1);
  if (!joins(-1, 0)) fill(context, line, 0, 0, 1, CELL_PX);
  if (!joins(1, 0)) fill(context, line, LAST, 0, 1, CELL_PX);

  for (const [x, y] of CORNERS) {
    context.setTransform(-x, 0, 0, -y, x > 0 ? CELL_PX : 0, y > 0 ? CELL_PX : 0);
    if (!joins(x, y)) fill(context, line, 0, 0, 1, 1);
    if (joins(x, 0) || joins(0, y)) continue;
    for (let row = 0; row < corner; row++) {
      fill(context, line, 0, row, corner - row + 1, 1);
      context.clearRect(0, row, corner - row, 1);
    }
  }
}

function fill(
  context: CanvasRenderingContext2D,
  colour: string,
  ...box: [number, number, number, number]
): void {
  context.fillStyle = colour;
  context.fillRect(...box);
}
