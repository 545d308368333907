import { PALETTE } from '../core/palette';
import type { Burst } from '../core/Particles';

const { white, cream, gold, orange, red, crimson, ice, cyan, blue, silver, steel, slate, dusk } = PALETTE;

export const BURSTS = {
  sparks: {
    count: 22,
    colours: [white, cream, gold, orange],
    pixelsPerTick: 3.4,
    lifeTicks: 22,
    sizePixels: 2,
    drag: 0.07,
  },
  blast: {
    count: 44,
    colours: [cream, gold, orange, red, slate],
    pixelsPerTick: 4,
    lifeTicks: 42,
    sizePixels: 4,
    drag: 0.08,
  },
  cash: {
    count: 26,
    colours: [white, cream, gold, gold, orange],
    pixelsPerTick: 3.2,
    lifeTicks: 44,
    sizePixels: 3,
    spreadDegrees: 120,
    gravity: 0.1,
  },
  coin: { count: 16, colours: [white, cream, gold], pixelsPerTick: 2.4, lifeTicks: 22, sizePixels: 2 },
  invincibility: {
    count: 24,
    colours: [white, ice, cyan, blue],
    pixelsPerTick: 2.8,
    lifeTicks: 26,
    sizePixels: 2,
  },
  hurt: { count: 12, colours: [red, crimson], pixelsPerTick: 1.6, lifeTicks: 24, sizePixels: 2, drag: 0.08 },
  smoke: {
    count: 1,
    colours: [steel, slate, dusk],
    pixelsPerTick: 0.6,
    lifeTicks: 46,
    sizePixels: 5,
    spreadDegrees: 70,
  },
  dust: {
    count: 5,
    colours: [silver, steel, slate],
    pixelsPerTick: 0.9,
    lifeTicks: 20,
    sizePixels: 3,
    drag: 0.08,
  },
  spray: {
    count: 1,
    colours: [ice, cyan, blue],
    pixelsPerTick: 1.2,
    lifeTicks: 14,
    sizePixels: 2,
    spreadDegrees: 90,
  },
  exhaust: {
    count: 2,
    colours: [white, ice, cyan, blue],
    pixelsPerTick: 1.4,
    lifeTicks: 12,
    sizePixels: 4,
    spreadDegrees: 30,
  },
  splash: {
    count: 3,
    colours: [white, ice, cyan],
    pixelsPerTick: 2.6,
    lifeTicks: 20,
    sizePixels: 3,
    spreadDegrees: 60,
    drag: 0.06,
  },
  graze: { count: 9, colours: [white, ice, cyan], pixelsPerTick: 2.4, lifeTicks: 14, sizePixels: 2 },
} satisfies Record<string, Burst>;
