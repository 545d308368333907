import { add, clamp, lerp, scale } from '../../../model/core/geometry';
import { secondsToTicks } from '../../../model/core/time';
import { FIELD, NIGHT } from '../../../model/zombie/tuning';
import { bake, contextOf } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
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

const skies = new PictureCache(2);
const lightMaps = new PictureCache();

/** The flames themselves, and the colour that each light throws on the road. */
export function drawLamps(
  { context, visible, world, options }: Moment,
  lamps: readonly Lamp[],
  flares: readonly Flare[],
): void {
  for (const { x, y, colour, radius, flame } of lamps.filter((lamp) => shows(visible, lamp, lamp.radius))) {
    drawGlow(context, colour, x, y, radius * 0.7, GLOW_ON_ROAD);
    if (flame !== undefined) propSheet.draw(context, flame, x, y, { frame: world.arena.ticks / 6 });
  }
  if (options.reducedMotion) return;
  for (const { x, y, colour, radius, strength } of flares)
    drawGlow(context, colour, x, y, radius * 0.6, GLOW_ON_ROAD * strength);
}

/** How much light falls on each pixel of the screen. */
function lightOf(
  { world, visible, options }: Moment,
  lamps: readonly Lamp[],
  flares: readonly Flare[],
): HTMLCanvasElement {
  const { ticks } = world.arena;
  const darkness = Math.round(clamp(ticks / FULL_DARK_TICK, 0, 1) * SHADES_OF_EVENING) / SHADES_OF_EVENING;
  const map = lightMaps.get('the one', () => bake(FIELD, () => {}));
  const light = contextOf(map);
  const shine = ({ x, y, colour, radius }: Lamp, strength: number): void =>
    drawGlow(light, colour, x - visible.x, y - visible.y, radius, strength);

  light.drawImage(
    skies.get(String(darkness), () => bakeSky(darkness)),
    0,
    0,
  );
  for (const lamp of lamps.filter((each) => shows(visible, each, each.radius))) {
    const wavers = lamp.flame !== undefined && !options.reducedMotion;
    shine(lamp, wavers ? 0.85 + 0.15 * scatter(ticks >> 3, lamp.x) : 1);
  }
  const player = placeOf(world.player, options);
  for (const { alongPx, radius } of TORCH) {
    shine(
      { ...add(player, scale(flipped(world.player.heading), alongPx)), colour: PALETTE.cream, radius },
      0.9,
    );
  }
  if (!options.reducedMotion) for (const flare of flares) shine(flare, flare.strength);
  return map;
}

/** Darkens what has been drawn, except where there is light. */
export function applyLight(moment: Moment, lamps: readonly Lamp[], flares: readonly Flare[]): void {
  const { context, visible } = moment;
  context.globalCompositeOperation = 'multiply';
  context.drawImage(lightOf(moment, lamps, flares), visible.x, visible.y);
  context.globalCompositeOperation = 'source-over';
}

function bakeSky(darkness: number): HTMLCanvasElement {
  const [west, east] = [
    mix(SKY.west.dusk, SKY.west.night, darkness),
    mix(SKY.east.dusk, SKY.east.night, darkness),
  ];
  return bake(FIELD, (context) => {
    for (let x = 0; x < FIELD.width; x += SKY_BAND_PX) {
      fill(context, `rgb(${mix(west, east, x / FIELD.width).join()})`, x, 0, SKY_BAND_PX, FIELD.height);
    }
  });
}

function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: 0 | 1 | 2): number => Math.round(lerp(from[index], to[index], share));
  return [channel(0), channel(1), channel(2)];
}
