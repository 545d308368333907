import { PALETTE } from '../../core/palette';
import type { Burst } from '../../core/Particles';

const { white, cream, gold, orange, red, crimson, steel, slate, dusk } = PALETTE;

export const DOWN_DEGREES = 90;

export const CHIPS: Burst = {
  count: 6,
  colours: [white, cream, gold],
  pixelsPerTick: 2.2,
  lifeTicks: 12,
  spreadDegrees: 150,
};

export const WRECKAGE: Burst = {
  count: 44,
  colours: [white, cream, gold, orange, red, crimson],
  pixelsPerTick: 3.6,
  lifeTicks: 60,
  sizePixels: 3,
  drag: 0.05,
};

export const SMOKE: Burst = {
  count: 1,
  colours: [gold, orange, steel, slate, slate, dusk],
  pixelsPerTick: 0.5,
  lifeTicks: 30,
  sizePixels: 3,
};

export function firework(colour: string): Burst {
  return {
    count: 46,
    colours: [white, colour, colour, colour, `${colour}a0`, `${colour}50`],
    pixelsPerTick: 2.6,
    lifeTicks: 70,
    sizePixels: 2.4,
    drag: 0.06,
    gravity: 0.018,
  };
}

/** Pieces of something of one colour. */
export function debris(colour: string): Burst {
  return {
    count: 16,
    colours: [white, colour, colour, colour, slate],
    pixelsPerTick: 2.8,
    lifeTicks: 34,
    sizePixels: 2.4,
    drag: 0.07,
  };
}

/** One speck of the wake behind something that flies. */
export function wake(colour: string, lifeTicks = 18): Burst {
  return { count: 1, colours: [colour, `${colour}a0`, `${colour}50`], pixelsPerTick: 0.2, lifeTicks };
}
