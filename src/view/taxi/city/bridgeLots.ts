// The high bridge, and what is seen past it.
import { PALETTE } from '../../core/palette';
import type { Brush } from './Brush';

const CELL = 24;

/** The bridge's steelwork, to the right of the road. The gaps show the city far below. */
export function girders(brush: Brush): void {
  const { height } = brush;
  for (let y = 0; y < height; y++) {
    const x = 6 + Math.abs((y % 64) - 32);
    brush.box(PALETTE.ink, x - 2, y, 6, 1);
    brush.box(PALETTE.maroon, x - 1, y, 4, 1);
    brush.box(PALETTE.crimson, x - 1, y, 1, 1);
  }
  for (const x of [0, 38]) {
    brush.box(PALETTE.ink, x, 0, 8, height);
    brush.box(PALETTE.maroon, x + 1, 0, 6, height);
    brush.box(PALETTE.crimson, x + 1, 0, 3, height);
    for (let y = 4; y < height; y += 8) brush.box(PALETTE.clay, x + 3, y, 1, 1);
  }
  for (const y of [32, 96]) {
    brush.glow(PALETTE.cyan, 42, y, 16, 0.9);
    brush.box(PALETTE.ice, 41, y - 1, 2, 2);
  }
  if (brush.variant % 5 !== 0) return;
  brush.slab(PALETTE.maroon, 0, 56, 44, 14);
  brush.slab(PALETTE.maroon, 34, 44, 34, 44);
  brush.slab(PALETTE.crimson, 34, 44, 34, 26);
  brush.slab(PALETTE.maroon, 42, 50, 18, 14);
  brush.glow(PALETTE.red, 51, 56, 28, 1);
  brush.box(PALETTE.white, 50, 55, 2, 2);
}

export function girdersOnLeft(brush: Brush): void {
  brush.context.setTransform(-1, 0, 0, 1, brush.width, 0);
  girders(brush);
}

/** Rooftops, lit streets and a winding river, a long way down. It repeats downward. */
export function cityBelow(brush: Brush): void {
  const { width, height } = brush;
  brush.box(PALETTE.ink, 0, 0, width, height);
  for (let y = 0; y < height; y += CELL) {
    for (let x = 0; x < width; x += CELL) farBlock(brush, x, y);
  }
  for (let y = 0; y < height; y++) {
    const bend = Math.sin((2 * Math.PI * y) / height);
    for (const bank of [-14 + 34 * bend, width - 44 + 30 * bend]) {
      brush.box(PALETTE.dusk, bank - 2, y, 56, 1);
      brush.box(PALETTE.navy, bank, y, 52, 1);
      if (brush.chance(0.5))
        brush.box(
          brush.pick([PALETTE.cobalt, PALETTE.cobalt, PALETTE.violet]),
          bank + brush.between(0, 44),
          y,
          brush.between(2, 7),
          1,
        );
      if (y % 8 === 0) for (const side of [-2, 53]) brush.box(PALETTE.gold, bank + side, y, 1, 1);
    }
  }
  brush.box(`${PALETTE.ink}48`, 0, 0, width, height);
}

function farBlock(brush: Brush, x: number, y: number): void {
  if (brush.chance(0.6)) brush.box(`${PALETTE.orange}40`, x, y, CELL, 2);
  if (brush.chance(0.6)) brush.box(`${PALETTE.orange}40`, x, y, 2, CELL);
  brush.box(PALETTE.cream, x + brush.between(3, CELL - 2), y, 1, 1);
  brush.box(PALETTE.red, x + 1, y + brush.between(3, CELL - 2), 1, 1);
  if (brush.chance(0.15)) {
    for (let tree = 0; tree < 9; tree++)
      brush.oval(PALETTE.pine, x + brush.between(6, 19), y + brush.between(6, 19), 3, 3);
    return;
  }
  for (let left = x + 3; left < x + CELL - 5;) {
    const width = Math.min(brush.between(5, 14), x + CELL - 1 - left);
    const top = y + brush.between(3, 9);
    const eaves = top + brush.between(3, 7);
    brush.box(PALETTE.night, left, top, width, y + CELL - 1 - top);
    brush.slab(brush.pick([PALETTE.dusk, PALETTE.dusk, PALETTE.plum]), left, top, width, eaves - top);
    for (let lit = 0; lit < width; lit++) {
      const colour = brush.pick([PALETTE.gold, PALETTE.tan, PALETTE.clay, PALETTE.lagoon]);
      brush.box(colour, left + brush.between(1, width - 2), brush.between(eaves + 1, y + CELL - 3), 1, 1);
    }
    left += width + 1;
  }
  if (brush.chance(0.15)) brush.glow(brush.pick([PALETTE.magenta, PALETTE.teal]), x + 12, y + 12, 12, 0.7);
}
