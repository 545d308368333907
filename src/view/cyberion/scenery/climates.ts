import type { Sky } from '../../../model/cyberion/story/Scene';
import type { Rgb } from './Raster';

/** One layer of the distance. */
export interface Range {
  readonly kind: 'hills' | 'peaks' | 'mesas' | 'works' | 'forest' | 'skyline' | 'firs';
  readonly footY: number;
  readonly height: number;
  readonly shade: Rgb;
  readonly light: Rgb;
}

/** All that makes one region look unlike the next. Ramps run from the top of the picture down. */
export interface Climate {
  readonly sky: readonly Rgb[];
  readonly orb: 'setting' | 'veiled' | 'eclipse' | 'crescent' | 'aurora' | 'rising';
  /** The share of the upper sky's pixels that are stars. */
  readonly stars: number;
  readonly clouds: readonly Rgb[];
  readonly cloudCover: number;
  /** Farthest first. */
  readonly ranges: readonly Range[];
  /** What distance fades to. */
  readonly haze: Rgb;
  /** Where the sea begins, if there is one. */
  readonly seaY?: number;
  readonly surface: 'sand' | 'moss' | 'dunes' | 'cobbles' | 'snow';
  readonly ground: readonly Rgb[];
  readonly path: Rgb;
  /** The darkest colour: shadows, and the nearest grass. */
  readonly shadow: Rgb;
  /** Laid over buildings, so that they stand in this light. */
  readonly tint: Rgb;
  readonly tintShare: number;
  readonly weather: 'glitter' | 'rain' | 'dust' | 'lanterns' | 'snow' | 'birds';
}

export const CLIMATES: Readonly<Record<Sky, Climate>> = {
  dusk: {
    sky: [0x171d37, 0x232852, 0x38356c, 0x564380, 0x7d528c, 0xab6490, 0xd87e8c, 0xf4a388, 0xfdd09a],
    orb: 'setting',
    stars: 0.005,
    clouds: [0x4a3c76, 0x7a4f88, 0xc8748e, 0xffb898],
    cloudCover: 0.44,
    ranges: [
      { kind: 'hills', footY: 86, height: 26, shade: 0x8d5a8c, light: 0xc07a92 },
      { kind: 'hills', footY: 87, height: 14, shade: 0x54407a, light: 0x8a5a88 },
    ],
    haze: 0xe08e8e,
    seaY: 86,
    surface: 'sand',
    ground: [0xb98590, 0x9a7088, 0x7b5c7e, 0x5e4a70, 0x443a60, 0x2e2b4e, 0x1f2040],
    path: 0xeec0a8,
    shadow: 0x15152e,
    tint: 0x5a3870,
    tintShare: 0.18,
    weather: 'glitter',
  },
  rain: {
    sky: [0x12303a, 0x1c464c, 0x2c6060, 0x447c72, 0x649a84, 0x8cb898, 0xb4d2a8, 0xcfe0b4],
    orb: 'veiled',
    stars: 0,
    clouds: [0x2c6060, 0x447c72, 0x649a84, 0x8cb898],
    cloudCover: 0.4,
    ranges: [
      { kind: 'forest', footY: 100, height: 58, shade: 0x679c88, light: 0x7cae92 },
      { kind: 'forest', footY: 103, height: 78, shade: 0x38706a, light: 0x4c8674 },
      { kind: 'forest', footY: 106, height: 102, shade: 0x163c44, light: 0x265654 },
    ],
    haze: 0x9cc4a0,
    surface: 'moss',
    ground: [0x6a9c78, 0x4c8468, 0x376c5a, 0x28564e, 0x1c4244, 0x143038, 0x0d212c],
    path: 0xb0b088,
    shadow: 0x081620,
    tint: 0x1c5654,
    tintShare: 0.18,
    weather: 'rain',
  },
  dust: {
    sky: [0x24142c, 0x3c1c34, 0x5c2638, 0x84363a, 0xac4e3a, 0xd0703e, 0xe8984c, 0xf6c070],
    orb: 'eclipse',
    stars: 0.002,
    clouds: [0x4c2236, 0x74303a, 0xb0543c, 0xec9c54],
    cloudCover: 0.38,
    ranges: [
      { kind: 'mesas', footY: 99, height: 38, shade: 0xbc6440, light: 0xdc8848 },
      { kind: 'works', footY: 102, height: 40, shade: 0x84403c, light: 0xa85840 },
      { kind: 'hills', footY: 105, height: 13, shade: 0x9c5040, light: 0xdc9050 },
    ],
    haze: 0xeca458,
    surface: 'dunes',
    ground: [0xe09c58, 0xc87c48, 0xa85e40, 0x86463c, 0x623238, 0x422432, 0x2a182a],
    path: 0xf8d090,
    shadow: 0x1c1022,
    tint: 0x80302c,
    tintShare: 0.17,
    weather: 'dust',
  },
  lamplight: {
    sky: [0x0a0c24, 0x121436, 0x1c1c4c, 0x2c2462, 0x422e76, 0x603a84, 0x86488a, 0xb05e8a],
    orb: 'crescent',
    stars: 0.009,
    clouds: [0x1c1c4c, 0x2c2462, 0x4a347c, 0x7c5498],
    cloudCover: 0.36,
    ranges: [
      { kind: 'skyline', footY: 98, height: 58, shade: 0x4c3480, light: 0x64408c },
      { kind: 'skyline', footY: 102, height: 42, shade: 0x302662, light: 0x463274 },
      { kind: 'skyline', footY: 106, height: 26, shade: 0x1c1a44, light: 0x30265a },
    ],
    haze: 0x9c5488,
    surface: 'cobbles',
    ground: [0x745484, 0x5e4878, 0x4a3c6a, 0x38305a, 0x282648, 0x1c1c38, 0x12132a],
    path: 0xc03c58,
    shadow: 0x0a0a1e,
    tint: 0x281c60,
    tintShare: 0.26,
    weather: 'lanterns',
  },
  snow: {
    sky: [0x030a1a, 0x061228, 0x0a1c38, 0x0f2a4a, 0x163c5c, 0x20526e, 0x326e82, 0x4e8c96],
    orb: 'aurora',
    stars: 0.016,
    clouds: [0x0f2a4a, 0x163c5c, 0x28587a, 0x4a809c],
    cloudCover: 0.3,
    ranges: [
      { kind: 'peaks', footY: 98, height: 54, shade: 0x2a4c78, light: 0x8cbcd4 },
      { kind: 'peaks', footY: 103, height: 30, shade: 0x1e3862, light: 0x6494bc },
      { kind: 'firs', footY: 106, height: 15, shade: 0x122844, light: 0x2c5070 },
    ],
    haze: 0x4c84a0,
    surface: 'snow',
    ground: [0xb4d8e4, 0x94bcd8, 0x749cc4, 0x587cac, 0x405e90, 0x2c4270, 0x1c2a50],
    path: 0x2c4484,
    shadow: 0x0a142e,
    tint: 0x183870,
    tintShare: 0.18,
    weather: 'snow',
  },
  dawn: {
    sky: [0x3c64ac, 0x5480c0, 0x7c9cd0, 0xacb0d4, 0xdcbccc, 0xf8c8b4, 0xffdca4, 0xfff0bc],
    orb: 'rising',
    stars: 0,
    clouds: [0xa8a0cc, 0xdcb0c4, 0xffd0b8, 0xfff4d8],
    cloudCover: 0.42,
    ranges: [
      { kind: 'peaks', footY: 99, height: 30, shade: 0xb898c0, light: 0xffdcc4 },
      { kind: 'peaks', footY: 104, height: 18, shade: 0x8c7cb4, light: 0xf8c0b0 },
    ],
    haze: 0xffe0b8,
    surface: 'snow',
    ground: [0xfff0d8, 0xfcdcc8, 0xe8c0c4, 0xc4a4c4, 0x9888b8, 0x6c6ca4, 0x484c84],
    path: 0x9c70a8,
    shadow: 0x2c2c5c,
    tint: 0xffb880,
    tintShare: 0.14,
    weather: 'birds',
  },
};
