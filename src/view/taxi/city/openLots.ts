// Lots with no building on them.
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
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

/** A floodlit ball court between the shops. */
export function court(brush: Brush): void {
  const { width, height } = brush;
  const middle = width / 2;
  const line = `${PALETTE.silver}90`;
  brush.box(PALETTE.night, 0, 0, width, height);
  brush.slab(PALETTE.maroon, 4, 1, width - 8, 20);
  brush.courses(4, 1, width - 8, 20, { width: 8, height: 4 });
  FONT.draw(brush.context, 'STAY UP', middle, 7, {
    colour: [PALETTE.lime, PALETTE.teal],
    align: 'centre',
    outline: PALETTE.ink,
  });
  brush.box(line, 12, 28, width - 24, 80);
  brush.box(PALETTE.pine, 13, 29, width - 26, 78);
  brush.oval(line, middle, 66, 14, 11);
  brush.oval(PALETTE.pine, middle, 66, 13, 10);
  brush.box(line, middle - 14, 28, 28, 38);
  brush.box(PALETTE.brown, middle - 13, 29, 26, 36);
  brush.slab(PALETTE.silver, middle - 8, 24, 16, 9);
  brush.oval(PALETTE.orange, middle, 34, 4, 2);
  brush.oval(PALETTE.orange, middle + 20, 88, 2, 2);
  brush.glow(PALETTE.cream, middle, 70, 54, 0.35);
  for (const x of [22, width - 22]) brush.stand('bench', x, 122);
  brush.stand('lamp', 12, 74);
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
