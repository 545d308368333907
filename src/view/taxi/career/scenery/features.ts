// What lies on the road itself: side streets, water, trenches and hedges. Each size is baked once.
import type { Size } from '../../../../model/core/geometry';
import type { Light } from '../../../../model/taxi/career/kinds';
import { CROSSING, ROAD } from '../../../../model/taxi/career/tuning';
import { bake, bakePixels, drawCentred } from '../../../core/canvas';
import { ditheredStep } from '../../../core/dither';
import { drawGlow } from '../../../core/glow';
import { scatter } from '../../../core/noise';
import { PALETTE } from '../../../core/palette';
import { PictureCache } from '../../../core/PictureCache';
import { Brush } from '../../city/Brush';
import { SCREEN } from '../../layout';
import { trafficSheet } from '../../sheets';
import type { CareerDrawContext } from '../CareerDrawContext';

const SIDE_STREET = { width: SCREEN.width, height: 2 * CROSSING.reachPx, pavementPx: 18 };
const SHORE_PX = 36;
/** From a flood's shore to its middle. */
const DEPTHS = [`${PALETTE.teal}70`, `${PALETTE.teal}90`, `${PALETTE.lagoon}c0`, `${PALETTE.cobalt}b0`];
const LAMPS: readonly Light[] = ['red', 'amber', 'green'];

const LIGHT_COLOURS: Readonly<Record<Light, string>> = {
  red: PALETTE.red,
  amber: PALETTE.gold,
  green: PALETTE.green,
};

const pictures = new PictureCache(24);

function painted(name: string, size: Size, paint: (brush: Brush) => void): ImageBitmap {
  return pictures.get(`${name} ${size.width} ${size.height}`, () =>
    bake(size, (context) => paint(new Brush(context, size, size.height))),
  );
}

export function drawCrossings(drawContext: CareerDrawContext): void {
  const { context, scroll } = drawContext;
  for (const { y, light } of drawContext.night.road.crossings) {
    if (!drawContext.shows(y, SIDE_STREET.height)) continue;
    const lineY = y - scroll + CROSSING.reachPx;
    drawCentred(context, painted('side street', SIDE_STREET, paintSideStreet), SCREEN.width / 2, y - scroll);
    context.fillStyle = LIGHT_COLOURS[light];
    context.fillRect(ROAD.leftKerbX + 3, lineY, ROAD.rightKerbX - ROAD.leftKerbX - 6, 3);
    for (const x of [ROAD.leftKerbX - 10, ROAD.rightKerbX + 10]) {
      drawGlow(context, LIGHT_COLOURS[light], x, lineY - 8, 40, 0.6);
      drawTrafficLight(context, light, x, lineY - 12);
    }
  }
}

/** Which lamp is lit tells as much as its colour. */
export function drawTrafficLight(
  context: CanvasRenderingContext2D,
  light: Light,
  x: number,
  y: number,
): void {
  context.fillStyle = PALETTE.steel;
  context.fillRect(x - 6, y - 14, 12, 28);
  context.fillStyle = PALETTE.ink;
  context.fillRect(x - 5, y - 13, 10, 26);
  for (const [row, lamp] of LAMPS.entries()) {
    context.fillStyle = lamp === light ? LIGHT_COLOURS[lamp] : PALETTE.dusk;
    context.fillRect(x - 3, y - 10 + row * 8, 6, 4);
    context.fillRect(x - 2, y - 11 + row * 8, 4, 6);
  }
}

function paintSideStreet(brush: Brush): void {
  const { width, height, pavementPx } = SIDE_STREET;
  const { leftKerbX, rightKerbX } = ROAD;
  brush.box('#262040', 0, 0, width, height);
  brush.flecks(`${PALETTE.slate}48`, 400, 2);
  for (const [x, wide] of [
    [0, leftKerbX],
    [rightKerbX, width - rightKerbX],
  ] as const) {
    for (const y of [0, height - pavementPx]) {
      brush.slab(PALETTE.dusk, x, y, wide, pavementPx);
      brush.courses(x, y, wide, pavementPx, { width: 12, height: 6 });
      brush.box(PALETTE.slate, x, y === 0 ? pavementPx - 2 : y, wide, 2);
    }
    for (let dash = x + 8; dash < x + wide - 20; dash += 36)
      brush.box(`${PALETTE.silver}98`, dash, height / 2 - 1, 18, 2);
  }
  for (let x = leftKerbX + 6; x < rightKerbX - 6; x += 12)
    for (const y of [2, height - 16]) brush.box(`${PALETTE.mist}88`, x, y, 7, 14);
  for (let x = leftKerbX + 4; x < rightKerbX - 4; x++) {
    for (let y = 22; y < height - 22; y++)
      if ((x + y) % 28 === 0 || (x - y) % 28 === 0) brush.box(`${PALETTE.gold}58`, x, y, 1, 1);
  }
}

export function drawFloods(drawContext: CareerDrawContext): void {
  const { context, scroll, ticks } = drawContext;
  for (const { x, y, width, length } of drawContext.night.road.floods) {
    if (!drawContext.shows(y, length)) continue;
    drawCentred(context, floodPicture({ width, height: length }), x, y - scroll);
    context.fillStyle = `${PALETTE.ice}90`;
    for (let ripple = 0; ripple < length / 8; ripple++) {
      const left = x + (scatter(ripple, 1) - 0.5) * (width - 24) + 3 * Math.sin(ticks / 14 + ripple);
      context.fillRect(
        Math.round(left) - 4,
        Math.round(y - scroll + (scatter(ripple, 2) - 0.5) * (length - 20)),
        4 + (ripple % 6),
        1,
      );
    }
  }
}

function floodPicture(size: Size): ImageBitmap {
  const { width, height } = size;
  return pictures.get(`flood ${width} ${height}`, () =>
    bakePixels(size, (x, y) => {
      const [inX, inY] = [Math.min(x, width - 1 - x, SHORE_PX), Math.min(y, height - 1 - y, SHORE_PX)];
      const ragged = 3 * Math.sin(x / 13 + y / 19) + 2 * Math.sin(x / 5 - y / 7);
      const depth = SHORE_PX - Math.hypot(SHORE_PX - inX, SHORE_PX - inY) - 5 - ragged;
      if (depth < 0) return undefined;
      if (depth < 2.5 * scatter(x >> 1, y >> 1)) return `${PALETTE.ice}d0`;
      const isCrest =
        (y + Math.round(2 * Math.sin(x / 4))) % 13 === 0 && scatter(x >> 4, Math.round(y / 13), 1) > 0.45;
      if (isCrest && depth > 5) return `${PALETTE.cyan}a0`;
      return ditheredStep(DEPTHS, Math.min(1, depth / (SHORE_PX - 8)), x, y);
    }),
  );
}

export function worksPicture(size: Size): ImageBitmap {
  return painted('works', size, (brush) => {
    const { width, height, context } = brush;
    brush.box(PALETTE.umber, 2, 2, width - 4, height - 4);
    brush.flecks(PALETTE.brown, height, 2);
    brush.box(PALETTE.ink, 11, 44, width - 22, height - 62);
    brush.box(PALETTE.lagoon, width / 2 - 2, 44, 4, height - 62);
    brush.box(PALETTE.teal, width / 2 - 2, 44, 1, height - 62);
    for (let y = 60; y < height - 24; y += 34) brush.slab(PALETTE.clay, 8, y, width - 16, 5);
    trafficSheet.draw(context, 'digger', width / 2, 26, { degrees: 180 });
    for (let y = 14; y < height - 8; y += 15)
      for (const x of [4, width - 4]) trafficSheet.draw(context, 'cone', x, y);
    for (const y of [0, height - 9]) {
      brush.box(PALETTE.ink, 0, y, width, 9);
      for (let x = 1; x < width - 1; x += 6)
        brush.slab(x % 12 === 1 ? PALETTE.red : PALETTE.white, x, y + 1, 6, 7);
    }
  });
}

export function islandPicture(size: Size): ImageBitmap {
  return painted('island', size, (brush) => {
    const { width, height } = brush;
    brush.slab(PALETTE.steel, 0, 0, width, height);
    brush.box(PALETTE.pine, 1, 1, width - 2, height - 2);
    for (let y = 8; y < height - 20; y += 5) {
      const x = width / 2 + brush.between(-1, 1);
      brush.oval(PALETTE.forest, x, y, 5, 4);
      brush.oval(PALETTE.green, x - 1, y - 1, 3, 2);
      brush.box(
        brush.pick([PALETTE.lime, PALETTE.pink, PALETTE.lime]),
        x + brush.between(-3, 2),
        y - 2,
        2,
        1,
      );
    }
    for (let stripe = 0; stripe < 5; stripe++)
      brush.box(stripe % 2 === 0 ? PALETTE.gold : PALETTE.ink, 0, height - 4 - stripe * 4, width, 4);
  });
}
