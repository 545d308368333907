import type { Direction } from '../../../model/cyberion/compass';
import { FIELD } from '../../../model/cyberion/tuning';
import { clouds, scatter } from '../../core/noise';
import type { Steps } from '../../core/steps';
import { CENTRE_X, GROUND_Y, LAND_TOP } from '../layout';
import type { Climate } from './climates';
import { paintRange } from './ranges';
import { mix, Raster, stepped, toneOf } from './Raster';
import { orbOf } from './sky';

const FOAM = 0xffe4d0;
const FOREGROUND_Y = 167;

/** A point of the ground as seen from above, so that its grain shrinks with distance. */
interface Plot {
  readonly across: number;
  readonly along: number;
}

/** How much darker (or, below 0, lighter) the surface is at a plot. */
const GRAINS: Readonly<Record<Climate['surface'], (plot: Plot, lump: number) => number>> = {
  sand: ({ along }, lump) => lump * 0.2 + (Math.sin(along * 9 + lump * 22) > 0.8 ? -0.09 : 0),
  moss: (_plot, lump) => lump * 0.6,
  dunes: ({ across, along }, lump) =>
    lump * 0.15 + (((along * 0.5 + across * 0.2 + lump * 2.4 + 90) % 1) - 0.5) * 0.22,
  snow: (_plot, lump) => (lump > 0.04 ? 0.12 - lump * 0.5 : lump * 0.3),
  cobbles({ across, along }, lump) {
    const row = Math.floor(along * 2.4);
    const column = across * 4 + row / 2 + 90;
    const isJoint = (along * 2.4) % 1 < 0.22 || column % 1 < 0.1;
    return isJoint ? 0.17 : lump * 0.2 + (scatter(Math.floor(column), row) - 0.6) * 0.16;
  },
};

/** Everything below the sky: the distance, the sea, and the ground, with a path to each way out. */
export function* paintLand(climate: Climate, seed: number, ways: readonly Direction[]): Steps<Raster> {
  const land = new Raster(FIELD.width, FIELD.height);
  for (const [index, range] of climate.ranges.entries())
    yield paintRange(land, range, climate.haze, seed * 7 + index);
  if (climate.seaY !== undefined) yield paintSea(land, climate, seed, climate.seaY, LAND_TOP + 8);
  for (let x = 0; x < land.width; x++) yield paintGroundColumn(land, x, climate, seed, ways);
  paintTufts(land, climate, seed);
  return land;
}

/** The sky upside down, broken by swell, with a road of light under the sun. */
export function paintSea(land: Raster, climate: Climate, seed: number, top: number, bottom: number): void {
  const sun = orbOf(climate, seed);
  land.rows(top, bottom, (x, y) => {
    const depth = (y - top) / (bottom - top);
    const swell = clouds(x / (9 + depth * 22), y * 0.9, seed) - 0.5;
    const road = 1 - Math.abs(x - sun.x) / (11 + (y - top) * 0.5);
    const water = toneOf(
      climate.sky,
      0.62 - depth * 0.42 + swell * 0.55 + Math.max(0, road + 0.8) * 0.1,
      x,
      y,
      0.1,
    );
    land.put(x, y, road > 0 && road * (1 - depth * 0.5) + swell * 3.4 > 0.45 ? 0xffe8b4 : water);
  });
}

function paintGroundColumn(
  land: Raster,
  x: number,
  climate: Climate,
  seed: number,
  ways: readonly Direction[],
): void {
  const { surface, ground, path, sky, seaY } = climate;
  const isPaved = surface === 'cobbles';
  const edge = LAND_TOP + (isPaved ? 3 : Math.round(7 * clouds(x / 38, 2, seed)) - 2);
  if (seaY !== undefined) land.put(x, edge - 1, FOAM, 0.8);
  for (let y = edge; y < land.height; y++) {
    const depth = (y - LAND_TOP) / (FOREGROUND_Y - LAND_TOP);
    const plot = { across: (x - CENTRE_X) / (22 + depth * 50), along: 9 * Math.sqrt(depth + 0.06) };
    const lump = clouds(plot.across + 40, plot.along, seed) - 0.5;
    const vignette = ((x - CENTRE_X) / CENTRE_X) ** 2 * 0.12;
    const tone = toneOf(ground, depth * 0.82 + vignette + GRAINS[surface](plot, lump), x, y, 0.35);
    const inside = insidePath(x, y, ways) + (isPaved ? 0 : lump * 9 + scatter(x, y) * 1.5);

    if (inside > 0 && isPaved) {
      const isBraid = (inside > 1 && inside < 2) || (inside > 3 && (x + y * 3) % 8 === 0 && y % 3 === 0);
      land.put(x, y, mix(tone, isBraid ? 0xe8b060 : path, 0.62 - depth * 0.3));
    } else if (inside > 0) {
      land.put(x, y, mix(tone, path, stepped(inside / 4, 2, x, y) * (0.44 - depth * 0.22)));
    } else if ((surface === 'sand' || surface === 'moss') && lump < -0.15 && inside < -2) {
      land.put(x, y, lump > -0.162 ? mix(tone, climate.shadow, 0.3) : toneOf(sky, 0.95 - depth * 0.7, x, y));
    } else land.put(x, y, tone);
  }
}

/** How many pixels inside a path a point lies; below 0 outside. */
function insidePath(x: number, y: number, ways: readonly Direction[]): number {
  const [across, down] = [x - CENTRE_X, y - GROUND_Y + 1];
  const road = 6.5 - Math.abs(down);
  const lane = (20 + down * 0.55 - Math.abs(across)) * 0.5;
  const reaches = { west: across < 0, east: across >= 0, north: down < 0, south: down >= 0 };
  let inside = 6.5 - Math.hypot(across / 4.5, down);
  for (const way of ways)
    if (reaches[way]) inside = Math.max(inside, way === 'east' || way === 'west' ? road : lane);
  return inside;
}

/** Pebbles and tufts, and dark growth in the nearest corners to frame the picture. */
function paintTufts(land: Raster, { surface, shadow, haze }: Climate, seed: number): void {
  if (surface === 'cobbles') return;
  const blade = (x: number, foot: number, height: number, lean: number, opacity: number): void => {
    for (let up = 0; up < height; up++)
      land.put(Math.round(x + (lean * up * up) / height), foot - up, shadow, opacity);
  };
  for (let n = 0; n < (surface === 'moss' ? 70 : 26); n++) {
    const x = Math.floor(scatter(n, 3, seed) * land.width);
    const y = LAND_TOP + 8 + Math.floor(scatter(n, 4, seed) * 54);
    if (Math.abs(y - GROUND_Y) < 7) continue;
    if (n % 2 === 0) for (const lean of [-0.6, 0, 0.7]) blade(x + lean * 2, y, (y - 92) / 12, lean, 0.4);
    for (let along = 0; along < 3; along++) land.put(x + along - 1, y, shadow, 0.35);
    land.put(x, y - 1, haze, 0.5);
  }
  for (let x = 0; x < land.width; x++) {
    const outward = (Math.abs(x - CENTRE_X) / CENTRE_X) ** 3;
    const mound = outward * 22 * clouds(x / 16, 8, seed);
    blade(x, FOREGROUND_Y, mound, 0, 1);
    if (scatter(x, 5, seed) < outward * (surface === 'snow' ? 0.12 : 0.55)) {
      blade(x, FOREGROUND_Y - Math.floor(mound), 5 + 17 * scatter(x, 6, seed), scatter(x, 7, seed) - 0.5, 1);
    }
  }
}
