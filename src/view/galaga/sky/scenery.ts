import { lerp } from '../../../model/core/geometry';
import { FIELD } from '../../../model/galaga/tuning';
import { bake, drawCentred, silhouette } from '../../core/canvas';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { atOnce, type Steps } from '../../core/steps';
import { landmarkPicture, LANDMARKS } from './landmarks';
import { nebulaPicture } from './nebula';
import { planetPicture, type Planet } from './planet';
import { MOON, REGIONS, type Region } from './regions';

const NEBULA_SIZE = { width: FIELD.width, height: 384 };
/** Shares of the nearest stars' speed. */
const PARALLAX = { nebula: 0.025, planet: 0.04, moon: 0.07 };
/** A planet comes round again after this far, somewhere else. */
const ORBIT_PX = 400;
const PLANET_SHADE = 0.52;

const shadedPlanets = new PictureCache();

/** A nebula, a planet and its moon, once the nearest stars have scrolled by `distance`. */
export function drawScenery(context: CanvasRenderingContext2D, region: Region, distance: number): void {
  const { nebula, planet, landmark } = region;
  drawScrolled(context, nebulaPicture(NEBULA_SIZE, nebula), distance * PARALLAX.nebula);
  if (planet !== null) {
    drawPlanet(context, planet, 130 + distance * PARALLAX.planet, 0);
    drawPlanet(context, MOON, 70 + distance * PARALLAX.moon, 1);
  }
  if (landmark !== undefined)
    drawScrolled(context, atOnce(landmarkPicture(landmark)), distance * LANDMARKS[landmark].parallax);
}

/** The pictures of the arcade's regions, baked one at a time. */
export function* sceneryPictures(): Steps<void> {
  yield pictureOf(MOON);
  for (const region of Object.values(REGIONS)) yield* regionPictures(region);
}

export function* regionPictures({ nebula, planet, landmark }: Region): Steps<void> {
  yield nebulaPicture(NEBULA_SIZE, nebula);
  if (planet !== null) yield pictureOf(planet);
  if (landmark !== undefined) yield* landmarkPicture(landmark);
}

function drawScrolled(context: CanvasRenderingContext2D, picture: ImageBitmap, distance: number): void {
  const top = Math.floor(distance) % picture.height;
  context.drawImage(picture, 0, top);
  context.drawImage(picture, 0, top - picture.height);
}

/** It passes on the right and on the left in turn; `side` is 1 to start on the left. */
function drawPlanet(
  context: CanvasRenderingContext2D,
  planet: Planet,
  travelled: number,
  side: number,
): void {
  const lap = Math.floor(travelled / ORBIT_PX);
  const fromEdge = lerp(20, 60, scatter(lap, planet.seed));
  const x = (lap + side) % 2 === 0 ? FIELD.width - fromEdge : fromEdge;
  drawCentred(context, pictureOf(planet), x, (travelled % ORBIT_PX) - (ORBIT_PX - FIELD.height) / 2);
}

function pictureOf(planet: Planet): ImageBitmap {
  return shadedPlanets.get(String(planet.seed), () => shaded(planetPicture(planet)));
}

/** Scenery stays darker than anything that can hurt. */
function shaded(picture: ImageBitmap): ImageBitmap {
  return bake(picture, (context) => {
    context.drawImage(picture, 0, 0);
    context.globalAlpha = PLANET_SHADE;
    context.drawImage(silhouette(picture, PALETTE.ink), 0, 0);
  });
}
