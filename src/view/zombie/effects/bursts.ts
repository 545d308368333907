import { PALETTE } from '../../core/palette';
import type { Burst } from '../../core/Particles';

const { white, cream, gold, orange, red, crimson, maroon, lime, green, silver, steel, slate, dusk } = PALETTE;

// prettier-ignore
export const BURSTS = {
  wound:  { count: 4,  colours: [red, crimson, maroon],        pixelsPerTick: 2.6, lifeTicks: 14, spreadDegrees: 60,  drag: 0.1,  gravity: 0.08 },
  gore:   { count: 14, colours: [lime, green, crimson, maroon], pixelsPerTick: 3,   lifeTicks: 26, spreadDegrees: 130, drag: 0.1,  gravity: 0.07, sizePixels: 3 },
  fire:   { count: 50, colours: [white, cream, gold, orange, red], pixelsPerTick: 6.5, lifeTicks: 28, drag: 0.1, sizePixels: 3 },
  smoke:  { count: 16, colours: [steel, slate, dusk],          pixelsPerTick: 2.2, lifeTicks: 50, drag: 0.07, gravity: -0.02, sizePixels: 6 },
  rubble: { count: 44, colours: [silver, steel, slate],        pixelsPerTick: 4.5, lifeTicks: 30, drag: 0.09, gravity: 0.06, sizePixels: 4 },
  dust:   { count: 1,  colours: [silver, steel, slate],        pixelsPerTick: 0.8, lifeTicks: 26, gravity: -0.01, sizePixels: 4 },
  steam:  { count: 1,  colours: [white, silver, steel],        pixelsPerTick: 0.5, lifeTicks: 26, gravity: -0.04, sizePixels: 2 },
  blood:  { count: 26, colours: [white, red, red, crimson],    pixelsPerTick: 3.4, lifeTicks: 30, drag: 0.08, gravity: 0.05, sizePixels: 3 },
} as const satisfies Record<string, Burst>;
