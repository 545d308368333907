import { eased, lerp } from '../../model/core/geometry';

// A view's chance is its own, apart from the world's, and repeats exactly so that screenshots do.

/** A number from 0 up to 1 that is always the same for the same whole numbers. */
export function scatter(x: number, y = 0, seed = 0): number {
  let bits = Math.imul(x, 0x27d4_eb2f) ^ Math.imul(y, 0x1656_67b1) ^ Math.imul(seed + 1, 0x9e37_79b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85eb_ca77);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2_ae3d);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A source of numbers from 0 up to 1. */
export function cosmeticRandom(seed = 0): () => number {
  let count = 0;
  return () => scatter(count++, 0, seed);
}

/** The item that a number from 0 up to 1 falls on. */
export function oneOf<Item>(items: readonly Item[], luck: number): Item {
  const item = items[Math.floor(luck * items.length)] ?? items[0];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

const OCTAVE_WEIGHTS = [8 / 15, 4 / 15, 2 / 15, 1 / 15];

/** Cloudy values from 0 to 1, with blobs about 1 across. They repeat every `periodY` (a whole number) downward. */
export function clouds(x: number, y: number, seed = 0, periodY = Infinity): number {
  return OCTAVE_WEIGHTS.reduce((sum, weight, octave) => {
    const detail = 1 << octave;
    return sum + weight * smoothScatter(x * detail, y * detail, seed * 4 + octave, periodY * detail);
  }, 0);
}

function smoothScatter(x: number, y: number, seed: number, periodY: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  // A remainder is slow, and most clouds do not repeat.
  const upper = periodY === Infinity ? top : top % periodY;
  const lower = periodY === Infinity ? top + 1 : (top + 1) % periodY;
  const across = eased(x - left);
  return lerp(
    lerp(scatter(left, upper, seed), scatter(left + 1, upper, seed), across),
    lerp(scatter(left, lower, seed), scatter(left + 1, lower, seed), across),
    eased(y - top),
  );
}
