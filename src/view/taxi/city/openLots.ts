// Lots with no building on them.
import { PALETTE } from '../../core/palette';
import { TINY_FONT } from '../../core/PixelFont';
import { propSheet } from '../sheets';
import type { Brush } from './Brush';

export function grove(brush: Brush): void {
  lawn(brush);
  for (let y = 46; y < brush.height; y += 26) {
    for (let x = brush.between(20, 36); x < brush.width - 18; x += brush.between(32, 48)) {
      brush.stand(brush.pick(['oak', 'oak', 'oak', 'cherry', 'maple', 'bush']), x, y + brush.between(0, 3));
    }
  }
  fireflies(brush);
}

export function pond(brush: Brush): void {
  const middle = brush.width / 2;
  lawn(brush);
  brush.stand('cherry', 22, 42);
  brush.stand('oak', brush.width - 24, 46);
  brush.oval(PALETTE.slate, middle, 77, 47, 29);
  brush.oval(PALETTE.ink, middle, 76, 44, 26);
  brush.oval(PALETTE.navy, middle, 78, 43, 24);
  for (let ripple = 0; ripple < 14; ripple++) {
    brush.box(
      `${PALETTE.blue}70`,
      middle + brush.between(-30, 24),
      brush.between(64, 92),
      brush.between(3, 8),
      1,
    );
  }
  for (let lily = 0; lily < 4; lily++)
    brush.oval(PALETTE.forest, middle + brush.between(-28, 28), brush.between(66, 90), 4, 2);
  for (const x of [-12, 6]) propSheet.draw(brush.context, 'duck', middle + x, brush.between(70, 86));
  brush.glow(PALETTE.blue, middle, 76, 40, 0.4);
  brush.stand('bench', middle, 120);
  fireflies(brush);
}

export function garden(brush: Brush): void {
  const { width } = brush;
  lawn(brush);
  brush.box(PALETTE.umber, 0, 58, width, 16);
  brush.oval(PALETTE.umber, width / 2, 66, 32, 24);
  for (const y of [16, 100]) {
    brush.slab(PALETTE.umber, 12, y, width - 24, 14);
    const petal = brush.pick([PALETTE.magenta, PALETTE.purple, PALETTE.orange]);
    for (let x = 15; x < width - 16; x += 4) {
      const top = y + brush.between(0, 8);
      brush.box(PALETTE.forest, x, top + 2, 2, 3);
      brush.box(petal, x, top, 2, 2);
    }
  }
  brush.stand('fountain', width / 2, 80);
  for (const x of [14, width - 14]) {
    brush.glow(PALETTE.gold, x, 50, 28, 0.5);
    brush.stand('lantern', x, 58);
    brush.stand('bush', x, 94);
  }
}

export function containers(brush: Brush): void {
  brush.box(PALETTE.night, 0, 0, brush.width, brush.height);
  brush.courses(0, 0, brush.width, brush.height, { width: 32, height: 16 });
  for (let y = 4; y < 100; y += 40) {
    const x = brush.between(4, 20);
    const width = brush.between(62, 84);
    brush.box(`${PALETTE.ink}90`, x + 3, y + 4, width, 34);
    brush.slab(
      brush.pick([PALETTE.crimson, PALETTE.lagoon, PALETTE.clay, PALETTE.cobalt, PALETTE.forest]),
      x,
      y,
      width,
      34,
    );
    for (let rib = x + 3; rib < x + width - 2; rib += 3) brush.box(`${PALETTE.ink}48`, rib, y + 2, 1, 30);
    brush.box(`${PALETTE.night}40`, x, y, width, 16);
    brush.box(`${PALETTE.night}90`, x, y + 16, width, 18);
    TINY_FONT.draw(brush.context, brush.pick(['PENTA', 'NORTH', 'KRILL', 'TIDE CO']), x + 6, y + 22, {
      colour: PALETTE.silver,
    });
    if (x + width < brush.width - 16) brush.stand(brush.pick(['barrel', 'crate']), brush.width - 9, y + 30);
  }
}

/** Open water to the right of the road, with a jetty or a boat. */
export function quay(brush: Brush): void {
  const { width, height, context } = brush;
  brush.box(PALETTE.navy, 0, 0, width, height);
  brush.box(`${PALETTE.ink}70`, 0, 0, width, height);
  brush.flecks(`${PALETTE.cobalt}80`, 70, 9);
  brush.flecks(`${PALETTE.cyan}60`, 12, 4);
  brush.box(`${PALETTE.ink}80`, 0, 0, 10, height);
  for (let y = 0; y < height; y += 16) brush.slab(PALETTE.slate, 0, y, 6, 16);

  if (brush.variant % 4 === 1) {
    brush.glow(PALETTE.red, 80, 60, 28, 0.6);
    brush.stand('barrel', 80, 66);
    return;
  }
  const length = brush.between(18, 26) * 4;
  brush.box(`${PALETTE.ink}80`, 6, 32, length + 2, 10);
  for (let x = 6; x < length + 6; x += 4)
    brush.slab(brush.pick([PALETTE.brown, PALETTE.brown, PALETTE.umber]), x, 18, 4, 18);
  brush.stand('crate', brush.between(20, 50), 30);
  brush.glow(PALETTE.gold, length, 30, 28, 0.6);
  brush.stand('lantern', length, 30);
  for (let x = brush.between(26, 36); x < length + 10; x += brush.between(30, 50)) {
    const y = brush.between(62, 74);
    brush.oval(`${PALETTE.blue}38`, x, y + 2, 14, 21);
    propSheet.draw(context, 'boat', x, y);
    brush.glow(PALETTE.gold, x, y + 4, 16, 0.5);
  }
}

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

/** Rooftops and lit streets, a long way down. It repeats downward. */
export function cityBelow(brush: Brush): void {
  const { width, height } = brush;
  brush.box(PALETTE.ink, 0, 0, width, height);
  for (let y = 0; y < height; y += 32) {
    for (let x = 0; x < width; x += 32) {
      brush.box(`${PALETTE.orange}28`, x, y, 32, 3);
      brush.box(`${PALETTE.orange}28`, x, y, 3, 32);
      brush.box(PALETTE.cream, x + brush.between(3, 30), y, 1, 1);
      brush.box(PALETTE.red, x + 2, y + brush.between(3, 30), 1, 1);
      for (const left of [x + 5, x + 18]) {
        const roof = brush.between(6, 14);
        brush.box(PALETTE.night, left, y + 5, 12, 25);
        brush.slab(brush.pick([PALETTE.dusk, PALETTE.plum, PALETTE.navy]), left, y + 5, 12, roof);
        for (let lit = 0; lit < 5; lit++) {
          const colour = brush.pick([PALETTE.tan, PALETTE.clay, PALETTE.lagoon]);
          brush.box(
            colour,
            left + 1 + 2 * brush.between(0, 4),
            y + 6 + roof + 2 * brush.between(0, (22 - roof) / 2),
            1,
            1,
          );
        }
      }
    }
  }
}

function lawn(brush: Brush): void {
  brush.box(PALETTE.pine, 0, 0, brush.width, brush.height);
  brush.flecks(`${PALETTE.forest}90`, 160, 1, 2);
  brush.flecks(`${PALETTE.ink}50`, 90, 3);
}

function fireflies(brush: Brush): void {
  for (let made = 0; made < 5; made++) {
    const x = brush.between(8, brush.width - 8);
    const y = brush.between(8, brush.height - 8);
    brush.glow(PALETTE.lime, x, y, 6, 0.8);
    brush.box(PALETTE.cream, x, y, 1, 1);
  }
}
