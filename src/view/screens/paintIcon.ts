import { centreOf, type Rect } from '../../model/core/geometry';
import { PALETTE } from '../core/palette';
import type { Painter } from '../widgets/Painter';
import { rect } from '../widgets/rects';

/** Rows of letters, a pixel each. */
export type Icon = readonly [string, ...string[]];

const COLOURS: Readonly<Record<string, string>> = {
  w: PALETTE.cream,
  y: PALETTE.gold,
  o: PALETTE.orange,
  T: PALETTE.clay,
  W: PALETTE.white,
  m: PALETTE.mist,
  s: PALETTE.steel,
  p: PALETTE.peach,
  t: PALETTE.tan,
  b: PALETTE.brown,
  r: PALETTE.red,
  B: PALETTE.blue,
};

export const STAR: Icon = [
  '....w....',
  '...wyy...',
  'wwwwyyyyo',
  '.wyyyyyo.',
  '..yyyyo..',
  '..yyyyo..',
  '.yyo.oyo.',
  '.yo...oo.',
];

export const PERSON: Icon = [
  '..wwww..',
  '..wwww..',
  '..wwww..',
  '..wwww..',
  '........',
  '.wwwwww.',
  'wwwwwwww',
  'wwwwwwww',
  'wwwwwwww',
];

export const PADLOCK: Icon = [
  '..wwyo..',
  '.w....o.',
  '.w....o.',
  'wwwyyyyo',
  'wyyTTyyo',
  'wyyTTyyo',
  'wyyyTyyo',
  'yooooooo',
];

/** As large as the area is high, and centred in it. A `tint` leaves only its shape. */
export function paintIcon(painter: Painter, icon: Icon, area: Rect, tint?: string): void {
  if (painter.stretch !== 1) return painter.upright(area, (upright) => paintIcon(upright, icon, area, tint));
  const pixel = area.height / icon.length;
  const left = centreOf(area).x - (icon[0].length * pixel) / 2;
  for (const [y, row] of icon.entries()) {
    for (const [x, character] of Array.from(row).entries()) {
      const colour = COLOURS[character];
      if (colour !== undefined)
        painter.fill(rect(left + x * pixel, area.y + y * pixel, pixel, pixel), tint ?? colour);
    }
  }
}
