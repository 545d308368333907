import { add, clamp, scale } from '../../../model/core/geometry';
import { secondsToTicks } from '../../../model/core/time';
import { NIGHT } from '../../../model/zombie/tuning';
import { drawGlow } from '../../core/glow';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { flipped, placeOf, shows } from '../places';
import type { ArenaDrawContext } from '../ArenaDrawContext';
import { propSheet } from '../sheets';
import type { Lamp } from './Scenery';

/** A light that comes and goes, such as a muzzle's. */
export interface Flare extends Lamp {
  readonly strength: number;
}

const FULL_DARK_TICK = secondsToTicks(NIGHT.fromSeconds + 20);
const SHADES_OF_EVENING = 50;

/** The player's torch, as pools of light that widen along the aim. */
const TORCH = [
  { alongPx: 0, radius: 62 },
  { alongPx: 62, radius: 44 },
  { alongPx: 112, radius: 60 },
];

const TORCH_STRENGTH = 0.8;
const FLARE_STRENGTH = 0.55;
const FLARE_REACH = 0.7;
const FLAME_GLOW_PX = 22;

/** From 0 at dusk to 1 at night, in steps, since each new one has all the ground lit again. */
export function darknessAt(ticks: number): number {
  return Math.round(clamp(ticks / FULL_DARK_TICK, 0, 1) * SHADES_OF_EVENING) / SHADES_OF_EVENING;
}

/** The lights that move: the player's torch, flames and muzzle flashes. */
export function drawLights(
  { context, visible, world, options }: ArenaDrawContext,
  lamps: readonly Lamp[],
  flares: readonly Flare[],
  darkness: number,
): void {
  const { ticks } = world.arena;
  for (const player of world.arena.players) {
    for (const { alongPx, radius } of TORCH) {
      const { x, y } = add(placeOf(player, options), scale(flipped(player.heading), alongPx));
      drawGlow(context, PALETTE.cream, x, y, radius, TORCH_STRENGTH * darkness, 'color-dodge');
    }
  }
  for (const { x, y, colour, flame } of lamps.filter((lamp) => shows(visible, lamp, FLAME_GLOW_PX))) {
    if (flame === undefined) continue;
    if (!options.reducedMotion) drawGlow(context, colour, x, y, FLAME_GLOW_PX, 0.3 * scatter(ticks >> 3, x));
    propSheet.draw(context, flame, x, y, { frame: ticks / 6 });
  }
  if (options.reducedMotion) return;
  for (const { x, y, colour, radius, strength } of flares) {
    drawGlow(context, colour, x, y, radius * FLARE_REACH, FLARE_STRENGTH * strength, 'source-over');
  }
}
