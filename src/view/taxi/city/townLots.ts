// Buildings, seen from the south: a roof, a front, and a forecourt.
import { PALETTE } from '../../core/palette';
import { TINY_FONT } from '../../core/PixelFont';
import type { Brush, Prop } from './Brush';

const SHOPS = [
  'RAMEN',
  'HOTEL',
  'JAZZ',
  'ARCADE',
  'DINER',
  'SUSHI',
  'VINYL',
  'LAUNDRY',
  'TACOS',
  'KARAOKE',
  'PIZZA',
  'DISCO',
  'DONUTS',
];
const TRADES = [
  'BAKERY',
  'THE OWL',
  'BOOKS',
  'CLOCKS',
  'TEA ROOM',
  'THE ANCHOR',
  'FLORIST',
  'MAPS',
  'TAILOR',
];
const FILMS = [
  ['THE LAST FARE', 'LATE SHOW'],
  ['STAR SWARM II', 'SOLD OUT'],
] as const;
const ADVERTS = [
  ['MOON SODA', PALETTE.cobalt],
  ['SLEEP WELL', PALETTE.violet],
  ['RADIO 3AM', PALETTE.lagoon],
] as const;
const NEONS = [
  PALETTE.magenta,
  PALETTE.cyan,
  PALETTE.orange,
  PALETTE.purple,
  PALETTE.teal,
  PALETTE.red,
] as const;
const FRONT = { top: 34, street: 70, ground: 102 };
const BRICK = { width: 8, height: 4 };

export function shop(brush: Brush): void {
  const { width, variant } = brush;
  const neon = NEONS[variant % NEONS.length] ?? NEONS[0];
  forecourt(brush, PALETTE.dusk, 16);
  flatRoof(brush);
  if (variant % 3 === 1) billboard(brush);
  brush.slab(
    brush.pick([PALETTE.plum, PALETTE.maroon, PALETTE.navy, PALETTE.pine, PALETTE.umber]),
    3,
    FRONT.top,
    width - 6,
    FRONT.ground - FRONT.top,
  );
  brush.courses(3, FRONT.top, width - 6, FRONT.ground - FRONT.top, BRICK);
  brush.box(`${PALETTE.ink}80`, 3, FRONT.top, width - 6, 2);
  upperWindows(brush, FRONT.top + 6);
  shopWindow(brush, neon);
  brush.neon(SHOPS[variant % SHOPS.length] ?? '', neon, width / 2, FRONT.street - 14);
  clutter(brush, ['vending', 'bin', 'table', 'bicycle', 'cat', 'bench', 'bush']);
}

export function cinema(brush: Brush): void {
  const { width } = brush;
  const middle = width / 2;
  forecourt(brush, PALETTE.dusk, 16);
  flatRoof(brush);
  brush.slab(PALETTE.maroon, 3, FRONT.top, width - 6, FRONT.ground - FRONT.top);
  for (let x = 7; x < width - 8; x += 9) brush.slab(PALETTE.crimson, x, FRONT.top + 2, 3, 64);
  brush.neon('CINEMA', PALETTE.gold, middle, FRONT.top + 4);
  brush.box(PALETTE.umber, 8, 56, width - 16, 23);
  brush.box(PALETTE.peach, 12, 60, width - 24, 15);
  for (const [row, words] of brush.pick(FILMS).entries()) {
    TINY_FONT.draw(brush.context, words, middle, 62 + row * 6, { colour: PALETTE.maroon, align: 'centre' });
  }
  for (let x = 10; x < width - 10; x += 4) for (const y of [57, 76]) brush.box(PALETTE.gold, x, y, 2, 2);
  for (const x of [12, width - 24]) brush.window(x, 83, 12, 15);
  brush.box(PALETTE.ink, middle - 17, 81, 34, 21);
  for (const x of [-16, 1]) brush.slab(PALETTE.tan, middle + x, 82, 15, 20);
  brush.box(PALETTE.crimson, middle - 12, FRONT.ground, 24, 22);
  brush.glow(PALETTE.orange, middle, 86, 40, 0.5);
  for (const x of [-22, 22]) brush.stand('bush', middle + x, 118);
}

/** Two narrow houses under tiled roofs, the first with a shop below. */
export function townhouses(brush: Brush): void {
  forecourt(brush, PALETTE.umber, 6);
  const wide = Math.round(brush.width * 0.58);
  house(brush, 3, wide - 3, TRADES[brush.variant % TRADES.length]);
  house(brush, wide + 1, brush.width - wide - 4);
  clutter(brush, ['bush', 'table', 'bicycle', 'cat', 'bench', 'barrel']);
}

export function square(brush: Brush): void {
  const { width } = brush;
  forecourt(brush, PALETTE.umber, 6);
  brush.oval(`${PALETTE.tan}20`, width / 2, 72, 40, 30);
  brush.glow(PALETTE.teal, width / 2, 70, 40, 0.5);
  for (const x of [22, width - 22]) brush.stand('maple', x, 44);
  brush.stand('fountain', width / 2, 86);
  for (const x of [20, width - 20]) brush.stand('bench', x, 100);
  brush.stand('table', width / 2, 122);
}

export function warehouse(brush: Brush): void {
  const { width } = brush;
  forecourt(brush, PALETTE.dusk, 32);
  brush.slab(PALETTE.dusk, 3, 2, width - 6, 48);
  brush.box(`${PALETTE.mist}18`, 3, 2, width - 6, 22);
  brush.slab(brush.pick([PALETTE.pine, PALETTE.maroon, PALETTE.navy]), 3, 50, width - 6, FRONT.ground - 50);
  for (let x = 5; x < width - 4; x += 4) brush.box(`${PALETTE.ink}50`, x, 3, 1, FRONT.ground - 4);
  for (let x = 14; x < width - 24; x += 30) brush.slab(PALETTE.lagoon, x, 30, 18, 10);

  brush.box(PALETTE.ink, width / 2 - 23, 69, 46, 33);
  brush.box(PALETTE.clay, width / 2 - 22, 70, 44, 32);
  for (const x of [-12, 2, 13]) brush.stand('crate', width / 2 + x, FRONT.ground);
  const shutter = brush.between(4, 9) * 3;
  for (let y = 0; y < shutter; y += 3) brush.slab(PALETTE.slate, width / 2 - 22, 70 + y, 44, 3);
  brush.glow(PALETTE.orange, width / 2, 100, 28, 0.6);
  brush.neon(`DOCK ${brush.variant + 1}`, PALETTE.orange, width / 2, 54);
  clutter(brush, ['crate', 'barrel', 'barrel', 'cat']);
}

function forecourt(brush: Brush, colour: string, stonePx: number): void {
  brush.box(colour, 0, 0, brush.width, brush.height);
  brush.box(`${PALETTE.night}80`, 0, 0, brush.width, brush.height);
  brush.courses(0, 0, brush.width, brush.height, { width: stonePx, height: stonePx > 8 ? stonePx / 2 : 4 });
}

function flatRoof(brush: Brush): void {
  brush.slab(PALETTE.slate, 2, 0, brush.width - 4, FRONT.top);
  brush.box(PALETTE.night, 5, 3, brush.width - 10, FRONT.top - 7);
  brush.box(`${PALETTE.dusk}b0`, 7, 6, brush.width - 12, FRONT.top - 10);
  for (let x = 18; x < brush.width - 14; x += brush.between(22, 34)) {
    if (brush.chance(0.3)) brush.slab(PALETTE.lagoon, x - 6, 11, 13, 9);
    else brush.stand(brush.pick(['cooler', 'cooler', 'tank', 'bush']), x, brush.between(20, 27));
  }
}

function billboard(brush: Brush): void {
  const x = brush.between(8, brush.width - 72);
  const [slogan, colour] = brush.pick(ADVERTS);
  for (const leg of [8, 54]) brush.box(PALETTE.ink, x + leg, 20, 2, 9);
  brush.box(PALETTE.ink, x - 1, 1, 66, 21);
  brush.slab(colour, x, 2, 64, 19);
  brush.oval(PALETTE.gold, x + 10, 11, 6, 6);
  brush.oval(colour, x + 13, 9, 5, 5);
  TINY_FONT.draw(brush.context, slogan, x + 40, 9, { colour: PALETTE.peach, align: 'centre' });
}

function upperWindows(brush: Brush, y: number): void {
  const count = Math.floor((brush.width - 12) / 17);
  const left = Math.round((brush.width - count * 17 + 8) / 2);
  for (let index = 0; index < count; index++) brush.window(left + index * 17, y, 9, 11);
}

function shopWindow(brush: Brush, awning: string): void {
  const { width } = brush;
  const top = FRONT.street + 8;
  brush.box(PALETTE.ink, 9, top, width - 18, FRONT.ground - top);
  brush.box(PALETTE.clay, 10, top, width - 38, 19);
  brush.box(PALETTE.tan, 10, top + 4, width - 38, 9);
  for (let x = 13; x < width - 34; x += brush.between(6, 11)) {
    if (brush.chance(0.45)) brush.figure(x, top + 19);
    else brush.box(brush.pick([PALETTE.crimson, PALETTE.lagoon, PALETTE.cream]), x, top + 8, 3, 4);
  }
  for (let x = 30; x < width - 30; x += 21) brush.box(PALETTE.ink, x, top, 1, 19);
  brush.box(PALETTE.brown, width - 25, top, 14, 23);
  brush.box(PALETTE.tan, width - 23, top + 4, 10, 10);
  brush.box(PALETTE.gold, width - 23, top + 16, 2, 1);

  for (let x = 7, stripe = 0; x < width - 10; x += 6, stripe++) {
    const colour = stripe % 2 === 0 ? awning : PALETTE.silver;
    brush.box(colour, x, FRONT.street + 1, 6, 9);
    brush.box(colour, x + 1, FRONT.street + 10, 4, 1);
    brush.box(`${PALETTE.night}58`, x, FRONT.street + 1, 6, 6);
    brush.box(`${PALETTE.night}90`, x, FRONT.street + 7, 6, 4);
  }
  brush.glow(PALETTE.orange, width / 2 - 18, FRONT.ground - 2, 28, 0.45);
  brush.glow(awning, width / 2 + 18, FRONT.ground - 2, 28, 0.4);
}

function house(brush: Brush, x: number, width: number, trade?: string): void {
  const eaves = brush.between(36, 46);
  brush.slab(
    brush.pick([PALETTE.brown, PALETTE.dusk, PALETTE.maroon, PALETTE.slate]),
    x,
    eaves,
    width,
    FRONT.ground - eaves,
  );
  brush.courses(x, eaves, width, FRONT.ground - eaves, BRICK);
  brush.slab(brush.pick([PALETTE.crimson, PALETTE.brown, PALETTE.lagoon]), x - 1, 4, width + 2, eaves - 3);
  brush.courses(x - 1, 4, width + 2, eaves - 4, { width: 4, height: 4 });
  brush.box(`${PALETTE.night}60`, x - 1, 4, width + 2, eaves - 3);
  brush.box(`${PALETTE.ink}70`, x - 1, 4, width + 2, 11);
  brush.box(`${PALETTE.tan}60`, x - 1, 15, width + 2, 1);
  brush.box(`${PALETTE.ink}90`, x, eaves + 1, width, 3);
  brush.slab(PALETTE.brown, x + brush.between(4, width - 12), 3, 7, 14);
  brush.window(x + width / 2 - 3, eaves - 16, 7, 8);

  for (let left = x + 7; left < x + width - 12; left += 18) {
    brush.window(left, eaves + 8, 9, 12);
    brush.box(PALETTE.forest, left - 1, eaves + 20, 11, 2);
    for (const offset of [0, 4, 8]) brush.box(PALETTE.magenta, left + offset, eaves + 19, 1, 1);
  }
  brush.slab(brush.pick([PALETTE.forest, PALETTE.crimson, PALETTE.cobalt]), x + width - 17, 83, 11, 19);
  brush.box(PALETTE.gold, x + width - 15, 93, 1, 1);
  brush.window(x + 6, 84, width - 29, 12);
  brush.glow(PALETTE.orange, x + width / 2, 98, 28, 0.5);
  if (trade === undefined) return;
  brush.slab(PALETTE.pine, x + 3, 72, width - 6, 9);
  TINY_FONT.draw(brush.context, trade, x + width / 2, 74, { colour: PALETTE.gold, align: 'centre' });
}

function clutter(brush: Brush, props: readonly [Prop, ...Prop[]]): void {
  for (let x = brush.between(12, 22); x < brush.width - 10; x += brush.between(26, 44)) {
    brush.stand(brush.pick(props), x, brush.between(112, 122));
  }
}
