import { length, rotate, type Vector } from '../../../model/core/geometry';
import { bakePixels } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { clouds } from '../../core/noise';
import { PictureCache } from '../../core/PictureCache';

export interface Planet {
  readonly radius: number;
  readonly seed: number;
  /** From the night side to noon. */
  readonly ground: readonly string[];
  /** The same for its continents, bands or craters. */
  readonly markings: readonly string[];
  /** How far the markings are drawn out along the equator: 1 for continents, 6 for bands of gas. */
  readonly stretch: number;
  readonly air?: string;
  /** The colours of its ring, from the inside out. */
  readonly ring?: readonly string[];
}

const TILT_DEGREES = 20;
const AIR_OPACITIES = ['00', '20', '48', '90'];
/** In planet radii. */
const AIR_DEPTH = 0.09;
const RING = { inner: 1.3, outer: 1.95, flattening: 4 };

const planets = new PictureCache();

/** A globe lit from the top left. */
export function planetPicture(planet: Planet): ImageBitmap {
  return planets.get(JSON.stringify(planet), () => bakePlanet(planet));
}

function bakePlanet(planet: Planet): ImageBitmap {
  // Turned once here, as a turn for each pixel would take most of the time.
  const tilt = rotate({ x: 1, y: 0 }, TILT_DEGREES);
  const half = Math.ceil(planet.radius * (planet.ring ? RING.outer : 1 + AIR_DEPTH));
  return bakePixels({ width: half * 2, height: half * 2 }, (x, y) => {
    const point = { x: (x + 0.5 - half) / planet.radius, y: (y + 0.5 - half) / planet.radius };
    const tilted = { x: point.x * tilt.x - point.y * tilt.y, y: point.x * tilt.y + point.y * tilt.x };
    const reach = length(point);
    const ring = ringColour(planet, tilted);
    if (ring !== undefined && (reach > 1 || tilted.y > 0)) return ring;

    const depth = Math.sqrt(Math.max(0, 1 - reach * reach));
    const light = 0.12 - 0.56 * point.x - 0.56 * point.y + 0.4 * depth;
    if (reach > 1) {
      const haze = (1 - (reach - 1) / AIR_DEPTH) * Math.max(0, light + 0.15);
      return planet.air && planet.air + ditheredStep(AIR_OPACITIES, haze, x, y);
    }
    if (light <= 0) return planet.ground[0];
    // Dividing by the depth crowds the markings toward the edge, which makes the disc read as a ball.
    const zoom = 4.6 / (1 + depth);
    const height = clouds((tilted.x * zoom) / planet.stretch + 9, tilted.y * zoom * 1.3 + 9, planet.seed);
    const ramp = height > 0.52 ? planet.markings : planet.ground;
    return ditheredStep(ramp, light * (0.55 + height * 0.8), x, y);
  });
}

function ringColour({ ring }: Planet, tilted: Vector): string | undefined {
  if (ring === undefined) return undefined;
  const across = (Math.hypot(tilted.x, tilted.y * RING.flattening) - RING.inner) / (RING.outer - RING.inner);
  return ring[Math.floor(across * ring.length)];
}
