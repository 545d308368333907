import { add, clamp, lerp, scale, type Rect } from '../../../model/core/geometry';
import { secondsToTicks } from '../../../model/core/time';
import { NIGHT } from '../../../model/zombie/tuning';
import { bake } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { flipped, placeOf, shows, type Moment } from '../Moment';
import { propSheet } from '../sheets';
import { fill } from '../strokes';
import type { Lamp } from './Scenery';

/** A light that comes and goes, such as a muzzle's. */
export interface Flare extends Lamp {
  readonly strength: number;
}

type Colour = readonly [red: number, green: number, blue: number];

/** What the sky leaves of each colour: the sun sets on the left, and the dead come out of the dark. */
const SKY = {
  west: { dusk: [255, 236, 214], night: [128, 142, 204] },
  east: { dusk: [214, 204, 236], night: [104, 116, 184] },
} as const satisfies Record<string, Record<string, Colour>>;

const FULL_DARK_TICK = secondsToTicks(NIGHT.fromSeconds + 20);
const SHADES_OF_EVENING = 50;
const SKY_BAND_PX = 12;
const GLOW_ON_ROAD = 0.3;

/** The player's torch, as pools of light that widen along the aim. */
const TORCH = [
  { alongPx: 0, radius: 62 },
  { alongPx: 62, radius: 44 },
  { alongPx: 112, radius: 60 },
];

const TORCH_STRENGTH = 0.8;
const FLARE_STRENGTH = 0.5;
const FLAME_GLOW_PX = 22;

/** From 0 at dusk to 1 at night, in steps, since each new one has all the ground lit again. */
export function darknessAt(ticks: number): number {
  return Math.round(clamp(ticks / FULL_DARK_TICK, 0, 1) * SHADES_OF_EVENING) / SHADES_OF_EVENING;
}

/** Darkens a patch of ground by the sky, except where the lamps reach. Multiplying is too slow for every frame. */
export function lightPatch(
  context: CanvasRenderingContext2D,
  patch: Rect,
  arena: Rect,
  lamps: readonly Lamp[],
  darkness: number,
): void {
  const near = lamps.filter((lamp) => shows(patch, lamp, lamp.radius));
  const west = mix(SKY.west.dusk, SKY.west.night, darkness);
  const east = mix(SKY.east.dusk, SKY.east.night, darkness);
  const light = bake(patch, (map) => {
    map.translate(-patch.x, -patch.y);
    for (let x = patch.x; x < patch.x + patch.width; x += SKY_BAND_PX) {
      fill(
        map,
        `rgb(${mix(west, east, (x - arena.x) / arena.width).join()})`,
        x,
        patch.y,
        SKY_BAND_PX,
        patch.height,
      );
    }
    for (const { x, y, colour, radius } of near) drawGlow(map, colour, x, y, radius);
  });

  context.globalCompositeOperation = 'multiply';
  context.drawImage(light, patch.x, patch.y);
  context.globalCompositeOperation = 'source-over';
  for (const { x, y, colour, radius } of near) drawGlow(context, colour, x, y, radius * 0.7, GLOW_ON_ROAD);
}

/** The lights that move: the player's torch, flames and muzzle flashes. */
export function drawLights(
  { context, visible, world, options }: Moment,
  lamps: readonly Lamp[],
  flares: readonly Flare[],
): void {
  const { ticks } = world.arena;
  const player = placeOf(world.player, options);
  for (const { alongPx, radius } of TORCH) {
    const { x, y } = add(player, scale(flipped(world.player.heading), alongPx));
    drawGlow(context, PALETTE.cream, x, y, radius, TORCH_STRENGTH * darknessAt(ticks), 'color-dodge');
  }
  for (const { x, y, colour, flame } of lamps.filter((lamp) => shows(visible, lamp, FLAME_GLOW_PX))) {
    if (flame === undefined) continue;
    if (!options.reducedMotion) drawGlow(context, colour, x, y, FLAME_GLOW_PX, 0.3 * scatter(ticks >> 3, x));
    propSheet.draw(context, flame, x, y, { frame: ticks / 6 });
  }
  if (options.reducedMotion) return;
  for (const { x, y, colour, radius, strength } of flares) {
    drawGlow(context, colour, x, y, radius * 0.7, FLARE_STRENGTH * strength);
  }
}

function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: 0 | 1 | 2): number => Math.round(lerp(from[index], to[index], share));
  return [channel(0), channel(1), channel(2)];
}
