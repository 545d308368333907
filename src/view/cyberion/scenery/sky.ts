import type { Vector } from '../../../model/core/geometry';
import { FIELD } from '../../../model/cyberion/tuning';
import { clouds, scatter } from '../../core/noise';
import type { Steps } from '../../core/steps';
import { LAND_TOP } from '../layout';
import type { Climate } from './climates';
import { mix, Raster, stepped, toneOf, type Rgb } from './Raster';

const STARLIGHT = 0xf1f1f0;
const SUNLIGHT = 0xfff2c4;
const CLOUD_ROWS = 84;
const MIST_ROWS = 34;

type OrbPainter = (sky: Raster, at: Vector, seed: number) => void;

/** The sun or the moon keeps its height, but stands somewhere else in every scene. */
export function orbOf({ orb }: Climate, seed: number): Vector {
  const side = scatter(seed, 1) < 0.5 ? -1 : 1;
  const x = orb === 'rising' ? 166 : Math.round(FIELD.width / 2 + side * (40 + 16 * scatter(seed, 2)));
  return { x, y: { setting: 80, veiled: 52, eclipse: 42, crescent: 34, aurora: 30, rising: 72 }[orb] };
}

export function* paintSky(climate: Climate, seed: number): Steps<Raster> {
  const sky = new Raster(FIELD.width, FIELD.height);
  const orb = orbOf(climate, seed);
  const depth = climate.seaY ?? LAND_TOP - 6;
  yield* sky.rowsInSteps(0, LAND_TOP + 8, (x, y) => {
    const warmth = Math.max(0, 1 - Math.hypot((x - orb.x) / 150, (y - orb.y) / 70));
    sky.put(x, y, toneOf(climate.sky, (y / depth) * 0.9 + warmth * warmth * 0.2, x, y, 0.7));
    if (scatter(x, y, seed) < climate.stars * (1 - y / 75))
      sky.put(x, y, STARLIGHT, 0.25 + 0.7 * scatter(y, x));
  });
  ORBS[climate.orb](sky, orb, seed);
  return sky;
}

/** Twice as wide as the field, and thinning to nothing at both ends, so that it can drift round for ever. */
export function* paintClouds({ clouds: ramp, cloudCover }: Climate): Steps<Raster> {
  const bank = new Raster(FIELD.width * 2, CLOUD_ROWS);
  const thickness = (x: number, y: number): number => {
    const margin = Math.min(1, Math.min(x, bank.width - x) / 50, (CLOUD_ROWS - y) / 16, y / 26);
    return clouds(x / 70, y / 9, 5) - (1 - cloudCover) - (1 - margin) * 0.25;
  };
  yield* bank.rowsInSteps(0, CLOUD_ROWS, (x, y) => {
    const here = thickness(x, y);
    if (here <= 0) return;
    const underside = thickness(x, y + 2) <= 0 ? 0.36 : 0;
    bank.put(x, y, toneOf(ramp, (y / CLOUD_ROWS) * 0.8 + underside - here, x, y), here < 0.02 ? 0.5 : 0.9);
  });
  return bank;
}

/** Wisps that lie along the horizon, and drift round as the clouds do. */
export function* paintMist({ haze }: Climate): Steps<Raster> {
  const bank = new Raster(FIELD.width * 2, MIST_ROWS);
  const colour = mix(haze, STARLIGHT, 0.25);
  yield* bank.rowsInSteps(0, MIST_ROWS, (x, y) => {
    const margin = Math.min(1, Math.min(x, bank.width - x) / 60) * Math.sin((Math.PI * y) / MIST_ROWS);
    bank.put(x, y, colour, 0.4 * stepped((clouds(x / 60, y / 7, 8) - 0.46) * 4 * margin, 4, x, y));
  });
  return bank;
}

export function paintHalo(sky: Raster, at: Vector, radius: number, colour: Rgb, strength: number): void {
  sky.rows(at.y - radius, at.y + radius, (x, y) => {
    const near = 1 - Math.hypot(x - at.x, y - at.y) / radius;
    if (near > 0) sky.put(x, y, colour, stepped(near * near, 6, x, y) * strength);
  });
}

/** `colourAt` is given the place on the disc, from -1 to 1 each way. */
function paintDisc(
  sky: Raster,
  at: Vector,
  radius: number,
  colourAt: (u: number, v: number) => Rgb | null,
): void {
  sky.rows(at.y - radius, at.y + radius + 1, (x, y) => {
    const [u, v] = [(x - at.x) / radius, (y - at.y) / radius];
    const colour = u * u + v * v < 0.99 ? colourAt(u, v) : null;
    if (colour !== null) sky.put(x, y, colour);
  });
}

function paintRays(sky: Raster, at: Vector, reach: number, count: number, strength: number): void {
  sky.rows(at.y - reach, Math.min(LAND_TOP + 8, at.y + reach), (x, y) => {
    const beam =
      Math.sin(Math.atan2(y - at.y, x - at.x) * count) + Math.sin(Math.atan2(y - at.y, x - at.x) * 5);
    const near = 1 - Math.hypot(x - at.x, y - at.y) / reach;
    if (beam > 0.2) sky.put(x, y, SUNLIGHT, stepped(near, 4, x, y) * strength);
  });
}

/** A pale giant with a ring, across the sky from the sun. */
function paintRingedPlanet(sky: Raster, at: Vector): void {
  const ring = (half: number): void =>
    sky.rows(at.y - 16, at.y + 16, (x, y) => {
      const across = y - at.y + (x - at.x) * 0.26;
      const reach = Math.hypot((x - at.x) / 30, across / 5.5);
      if (across * half >= 0 && reach > 0.68 && reach < 1)
        sky.put(x, y, 0xe8b4b4, reach > 0.86 ? 0.35 : 0.65);
    });
  ring(-1);
  paintDisc(sky, at, 14, (u, v) => {
    const light =
      0.3 + 0.5 * v + 0.35 * u * Math.sign(FIELD.width / 2 - at.x) + 0.09 * Math.sin((v + u * 0.26) * 11);
    return toneOf(
      [0x34346a, 0x544484, 0x8a6098, 0xc888a0, 0xf4bcac],
      light,
      Math.round(u * 14),
      Math.round(v * 14),
    );
  });
  ring(1);
}

export function paintAurora(sky: Raster, seed: number): void {
  for (const [curtain, hem] of [44, 62].entries()) {
    for (let x = 0; x < sky.width; x++) {
      const foot = hem + 13 * Math.sin(x / 34 + seed + curtain * 2) + 4 * Math.sin(x / 11 + seed * 3);
      const height = 16 + 44 * clouds(x / 4, curtain, seed);
      const strength = Math.min(0.85, 2.2 * clouds(x / 46, curtain + 9, seed) - 0.45);
      for (let y = Math.floor(foot - height); y < foot + 3; y++) {
        const up = (foot - y) / height;
        const glow = up < 0 ? 0.35 : (1 - up) * (1 - up);
        const colour = toneOf([0xa8ffd0, 0x4ce8b0, 0x38b4c0, 0x7c6cd8, 0xb058c0], up * 1.25, x, y);
        sky.put(x, y, colour, stepped(glow * strength, 7, x, y));
      }
    }
  }
}

const ORBS: Readonly<Record<Climate['orb'], OrbPainter>> = {
  setting(sky, at) {
    paintRingedPlanet(sky, { x: FIELD.width - at.x, y: 34 });
    paintHalo(sky, at, 52, 0xffd8a0, 0.6);
    paintDisc(sky, at, 13, (_u, v) => mix(0xfffae0, 0xffc888, Math.floor((v + 1) * 2.5) / 5));
  },
  veiled(sky, at) {
    paintRays(sky, { x: at.x, y: -20 }, 170, 26, 0.2);
    paintHalo(sky, at, 50, 0xe8f4c8, 0.6);
    paintDisc(sky, at, 9, () => 0xe4f0cc);
  },
  eclipse(sky, at) {
    paintRays(sky, at, 50, 17, 0.22);
    paintHalo(sky, at, 50, 0xffb468, 0.9);
    paintDisc(sky, at, 17, () => 0xffe8b0);
    paintDisc(sky, { x: at.x + 1, y: at.y }, 16, () => 0x20122a);
    paintHalo(sky, { x: at.x - 14, y: at.y - 8 }, 10, 0xffffff, 1);
  },
  crescent(sky, at) {
    paintHalo(sky, at, 40, 0xb0a0e8, 0.4);
    paintDisc(sky, at, 12, (u, v) => (Math.hypot(u - 0.42, v + 0.22) > 0.92 ? 0xf8ecc8 : 0x342c68));
  },
  aurora: (sky, _at, seed) => paintAurora(sky, seed),
  rising(sky, at) {
    paintRays(sky, at, 190, 14, 0.35);
    paintHalo(sky, at, 70, 0xfff4c8, 0.9);
    paintDisc(sky, at, 14, () => 0xfffff4);
  },
};
