import { wrap } from '../../../model/core/geometry';
import { FIELD } from '../../../model/cyberion/tuning';
import { drawGlow } from '../../core/glow';
import { scatter } from '../../core/noise';
import { LAND_TOP } from '../layout';
import type { Climate } from './climates';

/** One speck of weather. `chance(n)` is its own, and never changes. */
type Speck = (context: CanvasRenderingContext2D, chance: (n: number) => number, ticks: number) => void;

function dab(
  context: CanvasRenderingContext2D,
  colour: string,
  x: number,
  y: number,
  width = 1,
  height = 1,
): void {
  context.fillStyle = colour;
  context.fillRect(Math.round(x), Math.round(y), width, height);
}

/** A place that drifts across a span, and comes round again from out of sight. */
function drifting(start: number, distance: number, span: number): number {
  const loop = span + 40;
  return wrap(start * loop + distance, loop) - 20;
}

const mote: Speck = (context, chance, ticks) => {
  const x = drifting(chance(0), ticks * (0.04 + chance(1) * 0.08), FIELD.width);
  const y = 70 + chance(2) * 85 + 5 * Math.sin(ticks / 70 + chance(3) * 9);
  const shine = Math.sin(ticks / 40 + chance(4) * 9);
  if (shine < 0) return;
  drawGlow(context, '#e7dc93', x + 0.5, y + 0.5, 4, shine * 0.6);
  dab(context, shine > 0.5 ? '#fffad8' : '#e7dc9390', x, y);
};

const shootingStar: Speck = (context, _chance, ticks) => {
  const [turn, age] = [Math.floor(ticks / 540), (ticks % 540) - 200];
  if (age < 0 || age > 22) return;
  for (let tail = 0; tail < 10; tail++) {
    const along = age * 3 - tail;
    dab(context, tail < 3 ? '#f1f1f0' : '#9ab0c870', 30 + scatter(turn) * 120 + along, 12 + along * 0.3);
  }
};

const raindrop: Speck = (context, chance, ticks) => {
  const floor = LAND_TOP + 4 + chance(1) * 60;
  const fallen = (chance(2) * 400 + ticks * (2 + chance(1) * 1.5)) % (floor + 36);
  const x = chance(0) * (FIELD.width + 30) - Math.min(fallen, floor) * 0.16;
  const ripple = Math.round((fallen - floor) / 12);
  if (fallen < floor) dab(context, chance(1) > 0.6 ? '#cfe8dc80' : '#b4d2c048', x, fallen - 5, 1, 5);
  else for (const side of [-1, 1]) dab(context, '#cfe8dc70', x + side * ripple, floor);
};

const dust: Speck = (context, chance, ticks) => {
  const x = drifting(chance(0), ticks * (0.5 + chance(1) * 1.3), FIELD.width);
  const y = 60 + chance(2) * 105 + 3 * Math.sin(x / 26 + chance(3) * 9);
  dab(
    context,
    chance(4) > 0.7 ? '#ffd898b0' : '#f6c07038',
    x,
    y,
    chance(4) > 0.7 ? 1 : 5 + Math.round(chance(1) * 12),
  );
};

const lantern: Speck = (context, chance, ticks) => {
  const size = 1 + Math.floor(chance(1) * chance(1) * 3.4);
  const x = chance(0) * FIELD.width + 5 * Math.sin(ticks / 110 + chance(3) * 9);
  const y = drifting(chance(2), -ticks * (0.02 + size * 0.025), 76);
  const strength = Math.min(1, (96 - y) / 20);
  context.globalAlpha = strength;
  drawGlow(context, '#ec8c48', x + size / 2, y + size / 2, 3 + size * 2, 0.6);
  dab(context, '#ffbc60', x, y, size, size + 1);
  dab(context, '#fffad8', x, y + size, size, 1);
  context.globalAlpha = 1;
};

const snowflake: Speck = (context, chance, ticks) => {
  const nearness = chance(1);
  const x = drifting(chance(0), -ticks * 0.12 + 6 * Math.sin(ticks / 50 + chance(3) * 9), FIELD.width);
  const y = drifting(chance(2), ticks * (0.12 + nearness * 0.35), FIELD.height);
  const size = nearness > 0.88 ? 2 : 1;
  dab(context, nearness > 0.5 ? '#fcffffe0' : '#d8ecf480', x, y, size, size);
};

const bird: Speck = (context, chance, ticks) => {
  const x = drifting(chance(0), ticks * (0.15 + chance(1) * 0.2), FIELD.width);
  const y = 18 + chance(2) * 50 + 3 * Math.sin(ticks / 60 + chance(3) * 9);
  const beat = Math.floor(ticks / 12 + chance(4) * 4) % 2;
  dab(context, '#484c84', x, y);
  for (const wing of [-2, 1]) dab(context, '#484c84', x + wing, y - beat, 2);
};

const WEATHERS: Readonly<Record<Climate['weather'], readonly (readonly [Speck, number])[]>> = {
  glitter: [
    [mote, 14],
    [shootingStar, 1],
  ],
  rain: [
    [raindrop, 90],
    [mote, 7],
  ],
  dust: [[dust, 44]],
  lanterns: [[lantern, 20]],
  snow: [
    [snowflake, 110],
    [shootingStar, 1],
  ],
  birds: [
    [bird, 14],
    [mote, 12],
  ],
};

/** Every speck's place follows from the tick, so weather needs no memory. */
export function drawWeather(
  context: CanvasRenderingContext2D,
  weather: Climate['weather'],
  ticks: number,
): void {
  for (const [kind, [speck, count]] of WEATHERS[weather].entries()) {
    for (let index = 0; index < count; index++) speck(context, (n) => scatter(index, n, kind), ticks);
  }
}
