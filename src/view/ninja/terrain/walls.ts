import type { Season } from '../../../model/ninja/map/settings';
import { CODE } from '../../../model/ninja/tuning';
import { bake, withOpacity } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { CELL_PX } from '../layout';
import { tileSheet } from '../sheets';
import { SEASON_LOOKS } from './seasons';

const KINDS = {
  [CODE.hedge]: { name: 'hedge', line: PALETTE.pine, light: PALETTE.green, shade: PALETTE.pine, corner: 3 },
  [CODE.stone]: { name: 'stone', line: PALETTE.night, light: PALETTE.mist, shade: PALETTE.slate, corner: 1 },
  [CODE.house]: { name: 'house', line: PALETTE.ink, light: PALETTE.silver, shade: PALETTE.navy, corner: 0 },
  [CODE.moat]: { name: 'moat', line: PALETTE.steel, light: PALETTE.pine, shade: PALETTE.teal, corner: 2 },
} as const;

type Kind = (typeof KINDS)[keyof typeof KINDS];

/** Whether the same wall lies at an offset from this one. */
export type Joins = (x: number, y: number) => boolean;

const LAST = CELL_PX - 1;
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
): HTMLCanvasElement {
  const kind = KINDS[code];
  const around = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => Number(joins(x, y)))).join('');
  const top = variant % tileSheet.frameCount(`${kind.name}Top`);
  const face = variant % tileSheet.frameCount(`${kind.name}Face`);
  return pictures.get(`${code} ${around} ${season} ${top} ${face}`, () =>
    bake({ width: CELL_PX, height: CELL_PX }, (context) => {
      context.drawImage(tileSheet.picture(`${kind.name}Top`, { frame: top }), 0, 0);
      if (kind.name === 'house') paintSlopes(context, joins);
      paintRims(context, kind, joins, season === 'winter');
      paintFace(context, kind, joins, face);
      if (kind.name === 'hedge') tintFoliage(context, season);
      paintEdges(context, kind, joins);
    }),
  );
}

/** Gives whatever has been painted the season's hue. */
export function tintFoliage(context: CanvasRenderingContext2D, season: Season): void {
  const { foliage } = SEASON_LOOKS[season];
  if (foliage === null) return;
  context.save();
  context.globalCompositeOperation = 'hue';
  context.fillStyle = foliage;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
}

/** A roof darkens toward its eaves, and one that is deep enough has a ridge. */
function paintSlopes(context: CanvasRenderingContext2D, joins: Joins): void {
  if (!joins(0, 1)) fill(context, `${PALETTE.night}38`, 0, 0, CELL_PX, CELL_PX);
  if (joins(0, -1) || !joins(0, 1)) return;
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

function paintRims(context: CanvasRenderingContext2D, kind: Kind, joins: Joins, snowy: boolean): void {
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
function paintFace(context: CanvasRenderingContext2D, { name }: Kind, joins: Joins, frame: number): void {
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
