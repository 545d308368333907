import { clouds, scatter } from '../../src/view/core/noise';
import type { Rgb } from '../../src/view/cyberion/scenery/Raster';

/** Cyberion's palette: five tones a material, from a cool shadow to a warm light. */
export const MATERIALS: Readonly<Record<string, readonly Rgb[]>> = {
  ink: [0x0a0c1e, 0x14162e, 0x20223f, 0x303252, 0x46466a],
  stone: [0x2c2c4c, 0x464668, 0x686486, 0x9088a2, 0xbcb0bc],
  chalk: [0x5c5880, 0x8c86a8, 0xbcb4c8, 0xe2dade, 0xfff8ec],
  brick: [0x40223c, 0x6a3444, 0x98504e, 0xc0745c, 0xe4a078],
  wood: [0x2c1e34, 0x4c3040, 0x704a4a, 0x986c58, 0xc49870],
  iron: [0x181c34, 0x2a3450, 0x42546e, 0x687e94, 0xa0b4c0],
  rust: [0x2c162c, 0x522434, 0x803a38, 0xae5a3c, 0xdc8c50],
  brass: [0x4c3038, 0x84583c, 0xb88844, 0xe0ba5c, 0xfceca0],
  copper: [0x143040, 0x205458, 0x348078, 0x5cac94, 0x9cdcb4],
  leaf: [0x102c34, 0x1c4c44, 0x347050, 0x5c9858, 0x9cc470],
  felt: [0x442c54, 0x6c426c, 0x9c5e84, 0xc8849c, 0xecb4b8],
  red: [0x401634, 0x74203c, 0xac3444, 0xdc5854, 0xfc9078],
  blue: [0x161c44, 0x243470, 0x38549c, 0x5880c4, 0x8cb4e4],
  plum: [0x1c1638, 0x302458, 0x4c3878, 0x705498, 0x9c7cbc],
  ice: [0x24487c, 0x3c74a8, 0x64a8d0, 0xa0dcec, 0xe8fcfc],
  snow: [0x506ca0, 0x7c9cc8, 0xacc8e4, 0xd8ecf4, 0xfcffff],
  fur: [0x54243c, 0x903c3c, 0xcc6440, 0xf09450, 0xffc884],
  straw: [0x54403c, 0x846848, 0xb09458, 0xd8c078, 0xf4e8ac],
  lamp: [0xb8583c, 0xec8c48, 0xffbc60, 0xffe090, 0xfffad8],
};

/** Each adds to the light at a pixel, which runs from 0 to 1. */
export const TEXTURES: Readonly<Record<string, (x: number, y: number) => number>> = {
  bricks(x, y) {
    const along = x + (Math.floor(y / 4) % 2) * 3;
    return y % 4 === 3 || along % 7 === 0 ? -0.2 : (scatter(Math.floor(along / 7), y >> 2) - 0.45) * 0.28;
  },
  planks: (x) => (x % 4 === 0 ? -0.22 : (scatter(x >> 2) - 0.5) * 0.22),
  boards: (x, y) => (y % 4 === 0 ? -0.22 : (scatter(y >> 2, (x + y * 5) >> 4) - 0.5) * 0.24),
  tiles: (x, y) => [0.14, 0, -0.24][(y + ((x + Math.floor(y / 3) * 2) % 4 === 0 ? 1 : 0)) % 3] ?? 0,
  rough: (x, y) => (clouds(x / 6, y / 4, 2) - 0.5) * 0.9,
  drifts: (x, y) => (clouds(x / 46, y / 6, 6) - 0.5) * 0.62,
  crags: (x, y) => (clouds((x + y * 0.6) / 9, y / 26, 7) - 0.5) * 0.9,
  leaves: (x, y) => (clouds(x / 4, y / 3, 3) - clouds((x + 1) / 4, (y + 2) / 3, 3)) * -1.1,
  strands: (x, y) => (scatter(x, Math.floor((y + scatter(x) * 9) / 7)) - 0.5) * 0.42,
  plates: (x, y) => (x % 10 === 0 || y % 9 === 0 ? -0.22 : x % 10 === 2 && y % 3 === 2 ? 0.22 : 0),
  knit: (x, y) => ((x + (y >> 1)) % 2 === 0 && y % 2 === 0 ? -0.2 : 0.04),
  books: (x, y) =>
    y % 9 < 2 + scatter(x >> 1, Math.floor(y / 9)) * 2 ? -1 : scatter(x >> 1, Math.floor(y / 9), 4) - 0.45,
};
