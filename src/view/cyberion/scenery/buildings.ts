import type { Size } from '../../../model/core/geometry';
import type { Scene } from '../../../model/cyberion/story/Scene';
import { FIELD } from '../../../model/cyberion/tuning';
import { bake, pixelsOf, silhouette, withOpacity } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import type { AdventurePictures } from '../AdventurePictures';
import { fitted } from '../fitted';
import { BUILDING_FEET, SCENE_ROW } from '../layout';
import { pictureOf } from './pictureOf';
import { CLIMATES, type Climate } from './climates';
import { cssOf, mix, Raster, type Rgb } from './Raster';

const LAMP_COLOUR = '#ff9c48';
/** A flame is looked for at every so many pixels. */
const LAMP_PITCH = 3;

/** The row of buildings behind the hero. */
export function bakeRow(
  { sky, buildings }: Pick<Scene, 'sky' | 'buildings'>,
  pictures: AdventurePictures,
): ImageBitmap {
  const climate = CLIMATES[sky];
  return bake(FIELD, (context) => {
    // The northern building goes last, as it is the one that the scene is about.
    for (const { side, name } of buildings.filter((building) => building.side !== 'south').reverse()) {
      const picture = inLightOf(climate, pictures.building(name));
      const { width, height } = fitted(picture, SCENE_ROW.height);
      const isTwin =
        side === 'east' && buildings.some((other) => other.side === 'west' && other.name === name);
      context.save();
      context.translate(BUILDING_FEET[side].x, BUILDING_FEET[side].y);
      context.scale(isTwin ? -1 : 1, 1);
      drawFooting(context, climate, picture, { width, height });
      context.drawImage(picture, -Math.round(width / 2), -height, width, height);
      context.restore();
    }
  });
}

/** The light that a row's lamps and windows give: a halo round each, and a pool on the ground before it. */
export function bakeLamplight(row: ImageBitmap): ImageBitmap {
  const pixels = rasterOf(row);
  const foot = BUILDING_FEET.north.y;
  return bake(FIELD, (context) => {
    for (let y = SCENE_ROW.top; y < foot; y += LAMP_PITCH) {
      for (let x = 0; x < FIELD.width; x += LAMP_PITCH) {
        if (pixels.opacityAt(x, y) < 1 || !isFlame(pixels.colourAt(x, y))) continue;
        drawGlow(context, LAMP_COLOUR, x, y, 20, 0.06);
        context.setTransform(1, 0, 0, 0.4, 0, foot + 6 + (foot - y) / 5);
        drawGlow(context, LAMP_COLOUR, x + (x - FIELD.width / 2) / 8, 0, 24, 0.075);
        context.resetTransform();
      }
    }
  });
}

/** The region's light falls on everything but what shines. */
export function inLightOf({ tint, tintShare }: Climate, picture: ImageBitmap): ImageBitmap {
  const raster = rasterOf(picture);
  raster.rows(0, raster.height, (x, y) => {
    const [colour, opacity] = [raster.colourAt(x, y), raster.opacityAt(x, y)];
    if (shines(colour)) return;
    raster.erase(x, y);
    raster.put(x, y, mix(colour, tint, tintShare), opacity);
  });
  return pictureOf(raster);
}

function shines(colour: Rgb): boolean {
  return colour >> 16 >= 0xfa;
}

/** Snow and bone shine too, but with as much blue as red. */
function isFlame(colour: Rgb): boolean {
  return shines(colour) && (colour & 0xff) < 0xe0;
}

function rasterOf(picture: ImageBitmap): Raster {
  const raster = new Raster(picture.width, picture.height);
  raster.data.set(pixelsOf(picture).data);
  return raster;
}

/** A long shadow toward us, since all the light on this planet comes from the horizon. */
function drawFooting(
  context: CanvasRenderingContext2D,
  { shadow }: Climate,
  picture: ImageBitmap,
  { width, height }: Size,
): void {
  const shape = silhouette(picture, cssOf(shadow));
  context.save();
  context.scale(1, -0.2);
  withOpacity(context, 0.38, () => context.drawImage(shape, -Math.round(width / 2), -height, width, height));
  context.restore();
}
