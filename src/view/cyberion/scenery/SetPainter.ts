import type { Size } from '../../../model/core/geometry';
import type { Scene } from '../../../model/cyberion/story/Scene';
import { FIELD } from '../../../model/cyberion/tuning';
import { bake, contextOf, silhouette, withOpacity } from '../../core/canvas';
import { PictureCache } from '../../core/PictureCache';
import type { Album } from '../Album';
import { BUILDING_FEET, SCENE_ROW } from '../layout';
import { CLIMATES, type Climate } from './climates';
import { paintLand } from './land';
import { cssOf, mix, Raster } from './Raster';
import { paintClouds, paintSky } from './sky';

/** All of a scene that its picture depends on. */
export type Setting = Pick<Scene, 'id' | 'sky' | 'exits' | 'buildings'>;

const CLOUD_TICKS_A_PIXEL = 24;
const KEPT_PICTURES = 60;

/** Anything taller in the foreground would hide the hero, so it is sunk. */
const FOREGROUND_HEIGHT = 34;

/** A colour with this much red in it is taken to shine. */
const LAMPLIGHT_RED = 0xfa;

const cloudBanks = new PictureCache();

export function canvasOf({ width, height, data }: Raster): HTMLCanvasElement {
  return bake({ width, height }, (context) => context.putImageData(new ImageData(data, width, height), 0, 0));
}

/** Paints a scene without its figures: sky, clouds, distance, ground and buildings. */
export class SetPainter {
  private readonly cache = new PictureCache(KEPT_PICTURES);

  constructor(private readonly album: Album) {}

  drawBack(context: CanvasRenderingContext2D, setting: Setting, ticks: number): void {
    const { id, sky } = setting;
    const climate = CLIMATES[sky];
    const bank = cloudBanks.get(sky, () => canvasOf(paintClouds(climate)));
    const drift = (Math.floor(ticks / CLOUD_TICKS_A_PIXEL) + id * 97) % bank.width;
    context.drawImage(
      this.cache.get(`sky ${id}`, () => canvasOf(paintSky(climate, id))),
      0,
      0,
    );
    context.drawImage(bank, -drift, 0);
    context.drawImage(bank, bank.width - drift, 0);
    context.drawImage(
      this.cache.get(`land ${id} ${this.album.isReady}`, () => this.bakeLand(setting)),
      0,
      0,
    );
  }

  drawFront(context: CanvasRenderingContext2D, { buildings, sky }: Setting): void {
    const name = buildings.find(({ side }) => side === 'south')?.name;
    if (name === undefined) return;
    const picture = this.cache.get(`front ${sky} ${name} ${this.album.isReady}`, () =>
      inLightOf(CLIMATES[sky], this.album.building(name)),
    );
    const { x, y } = BUILDING_FEET.south;
    context.drawImage(
      picture,
      Math.round(x - picture.width / 2),
      y - Math.min(picture.height, FOREGROUND_HEIGHT),
    );
  }

  private bakeLand({ id, sky, exits, buildings }: Setting): HTMLCanvasElement {
    const climate = CLIMATES[sky];
    const ways = exits.map(({ direction }) => direction);
    const land = canvasOf(paintLand(climate, id, ways));
    return bake(FIELD, (context) => {
      context.drawImage(land, 0, 0);
      // The northern building goes last, as it is the one that the scene is about.
      for (const { side, name } of buildings.filter((building) => building.side !== 'south').reverse()) {
        const picture = inLightOf(climate, this.album.building(name));
        const { width, height } = fitted(picture);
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
}

/** An author's picture may be any size, but a building keeps to its band. */
function fitted({ width, height }: Size): Size {
  const scale = Math.min(1, SCENE_ROW.height / height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.round(height * scale) };
}

/** The region's light falls on everything but lamps and lit windows, which keep their own. */
function inLightOf({ tint, tintShare }: Climate, picture: HTMLCanvasElement): HTMLCanvasElement {
  const raster = new Raster(picture.width, picture.height);
  raster.data.set(contextOf(picture).getImageData(0, 0, picture.width, picture.height).data);
  raster.rows(0, raster.height, (x, y) => {
    const [colour, opacity] = [raster.colourAt(x, y), raster.opacityAt(x, y)];
    if (colour >> 16 >= LAMPLIGHT_RED) return;
    raster.erase(x, y);
    raster.put(x, y, mix(colour, tint, tintShare), opacity);
  });
  return canvasOf(raster);
}

/** A long shadow toward us, since all the light on this planet comes from the horizon. */
function drawFooting(
  context: CanvasRenderingContext2D,
  { shadow }: Climate,
  picture: HTMLCanvasElement,
  { width, height }: Size,
): void {
  const shape = silhouette(picture, cssOf(shadow));
  context.save();
  context.scale(1, -0.2);
  withOpacity(context, 0.38, () => context.drawImage(shape, -Math.round(width / 2), -height, width, height));
  context.restore();
}
