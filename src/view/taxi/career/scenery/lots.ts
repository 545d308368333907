// The two districts that only a career visits.
import { PALETTE } from '../../../core/palette';
import { TINY_FONT } from '../../../core/PixelFont';
import type { Brush } from '../../city/Brush';
import { carSheet, trafficSheet } from '../../sheets';

const WARES = ['NOODLES', 'BAO', 'TEA', 'FISH', 'SILK', 'MANGO', 'KITES', 'SPICE', 'JADE'];
const CANVASES = [PALETTE.red, PALETTE.orange, PALETTE.teal, PALETTE.magenta, PALETTE.gold] as const;
const STALL = { width: 46, rowsY: [8, 72] };

export function stalls(brush: Brush): void {
  const { width, height } = brush;
  brush.box(PALETTE.umber, 0, 0, width, height);
  brush.box(`${PALETTE.maroon}90`, 0, 0, width, height);
  brush.courses(0, 0, width, height, { width: 8, height: 4 });
  for (const y of STALL.rowsY) {
    for (const x of [width / 4, (3 * width) / 4])
      stall(brush, Math.round(x - STALL.width / 2), y + brush.between(-3, 3));
    brush.stand(
      brush.pick(['crate', 'barrel', 'cat', 'table', 'bicycle']),
      brush.between(14, width - 14),
      y + 54,
    );
  }
}

function stall(brush: Brush, x: number, y: number): void {
  const { width } = STALL;
  const canvas = brush.pick(CANVASES);
  brush.box(`${PALETTE.ink}80`, x + 2, y + 4, width + 1, 42);
  brush.box(PALETTE.clay, x + 2, y + 18, width - 4, 13);
  brush.figure(x + brush.between(8, width - 14), y + 31);
  for (let left = 0; left < width - 4; left += 6) {
    const colour = left % 12 === 0 ? canvas : PALETTE.peach;
    brush.box(colour, x + left, y, Math.min(6, width - left), 20);
    brush.box(colour, x + left + 1, y + 20, 4, 2);
  }
  brush.box(`${PALETTE.night}88`, x, y, width - 4 + 2, 8);
  brush.box(`${PALETTE.night}48`, x, y + 8, width - 4 + 2, 9);
  brush.slab(PALETTE.brown, x + 1, y + 31, width - 3, 12);
  for (let left = 4; left < width - 6; left += 5)
    brush.oval(brush.pick([PALETTE.lime, PALETTE.orange, PALETTE.cream]), x + left + 1, y + 31, 2, 2);
  TINY_FONT.draw(brush.context, WARES[brush.between(0, WARES.length - 1)] ?? '', x + width / 2, y + 36, {
    colour: PALETTE.gold,
    align: 'centre',
  });
  brush.glow(PALETTE.orange, x + width / 2, y + 28, 28, 0.5);
  lantern(brush, x, y + 25);
}

export function lantern(brush: Brush, x: number, y: number): void {
  brush.glow(PALETTE.red, x, y, 12, 0.8);
  brush.oval(PALETTE.red, x, y, 3, 3);
  brush.box(PALETTE.gold, x - 1, y - 2, 2, 3);
  brush.box(PALETTE.orange, x - 1, y + 3, 1, 2);
}

/** A strip of runway, with its lights. */
export function runway(brush: Brush): void {
  const { width, height, variant } = brush;
  const middle = width / 2 + 8;
  brush.box(PALETTE.pine, 0, 0, width, height);
  brush.flecks(`${PALETTE.forest}90`, 120, 1, 2);
  brush.box(PALETTE.dusk, middle - 42, 0, 84, height);
  for (let mark = 0; mark < 14; mark++)
    brush.box(`${PALETTE.ink}38`, middle + brush.between(-18, 18), brush.between(0, 90), 2, 38);
  for (const x of [-40, 39]) brush.box(PALETTE.steel, middle + x, 0, 1, height);
  for (let y = 12; y < height; y += 64) brush.box(PALETTE.silver, middle - 1, y, 3, 36);
  for (let y = 16; y < height; y += 32) {
    for (const x of [-47, 46]) {
      brush.glow(PALETTE.blue, middle + x, y, 10, 0.9);
      brush.box(PALETTE.ice, middle + x, y - 1, 2, 2);
    }
  }
  for (let y = 0; y < height; y += 4) brush.box(y % 16 === 0 ? PALETTE.silver : PALETTE.slate, 3, y, 2, 3);
  if (variant % 4 === 0) airliner(brush, middle, 62, 0);
}

/** The terminal's pier, with a plane or the long-stay cars beside it. */
export function terminal(brush: Brush): void {
  const { width, height, variant } = brush;
  const pierX = width - 30;
  brush.box(PALETTE.dusk, 0, 0, width, height);
  brush.courses(0, 0, width, height, { width: 32, height: 32 });
  if (variant % 3 === 2) {
    for (let y = 20; y < height; y += 30) {
      brush.box(PALETTE.steel, 20, y - 15, 44, 1);
      if (brush.chance(0.75))
        carSheet.draw(brush.context, brush.pick(['saloon', 'van', 'saloonPink', 'saloonGreen']), 42, y, {
          degrees: 90,
        });
    }
    brush.box(`${PALETTE.night}70`, 0, 0, pierX, height);
  } else {
    brush.box(`${PALETTE.gold}70`, 0, 63, pierX, 1);
    airliner(brush, 36, 64, 90);
    brush.slab(PALETTE.steel, 56, 48, pierX - 56, 7);
  }
  brush.box(`${PALETTE.ink}80`, pierX - 3, 0, 3, height);
  brush.box(PALETTE.steel, pierX, 0, 28, height);
  for (let y = 0; y < height; y += 8)
    brush.slab(brush.pick([PALETTE.lagoon, PALETTE.lagoon, PALETTE.tan]), pierX + 4, y + 1, 20, 7);
  brush.glow(PALETTE.cream, pierX + 10, 64, 40, 0.3);
  brush.neon(`GATE ${variant + 1}`, PALETTE.gold, pierX - 4, 2);
}

function airliner(brush: Brush, x: number, y: number, degrees: number): void {
  const draw = (offset: number, tint?: string): void => {
    brush.context.save();
    brush.context.translate(x + offset, y + offset);
    brush.context.scale(2, 2);
    trafficSheet.draw(brush.context, 'plane', 0, 0, { degrees, tint });
    brush.context.restore();
  };
  draw(4, `${PALETTE.ink}70`);
  draw(0);
}
