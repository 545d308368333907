import type { Size } from '../../../model/core/geometry';
import type { Scene } from '../../../model/cyberion/story/Scene';
import { FIELD } from '../../../model/cyberion/tuning';
import { bake, contextOf, silhouette, withOpacity } from '../../core/canvas';
import { PictureCache } from '../../core/PictureCache';
import type { Album } from '../Album';
import { BUILDING_FEET, LAND_TOP, SCENE_ROW } from '../layout';
import { CLIMATES, type Climate } from './climates';
import { paintLand } from './land';
import { cssOf, mix, Raster } from './Raster';
import { paintAurora, paintClouds, paintSky } from './sky';

/** All of a scene that its picture depends on. */
export type Setting = Pick<Scene, 'id' | 'sky' | 'exits' | 'buildings'>;

const CLOUD_TICKS_A_PIXEL = 24;
const SHIMMER_STRIP_PIXELS = 4;
const KEPT_PICTURES = 100;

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
    if (climate.orb === 'aurora') this.drawShimmer(context, id, ticks);
    context.drawImage(bank, -drift, 0);
    context.drawImage(bank, bank.width - drift, 0);
    const ways = setting.exits.map(({ direction }) => direction);
    const land = this.cache.get(`land ${id}`, () => canvasOf(paintLand(climate, id, ways)));
    context.drawImage(land, 0, 0);
    if (climate.seaY !== undefined) drawSwell(context, land, climate.seaY, ticks);
    context.drawImage(
      this.cache.get(`buildings ${id} ${this.album.isReady}`, () => this.bakeBuildings(setting)),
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

  /** Waves of light that travel along the aurora. */
  private drawShimmer(context: CanvasRenderingContext2D, seed: number, ticks: number): void {
    const curtain = this.cache.get(`aurora ${seed}`, () => {
      const raster = new Raster(FIELD.width, LAND_TOP);
      paintAurora(raster, seed);
      return canvasOf(raster);
    });
    context.save();
    context.globalCompositeOperation = 'lighter';
    for (let x = 0; x < curtain.width; x += SHIMMER_STRIP_PIXELS) {
      const strip = [x, 0, SHIMMER_STRIP_PIXELS, curtain.height] as const;
      context.globalAlpha = Math.max(
        0,
        0.4 * Math.sin(x / 19 - ticks / 45) + 0.15 * Math.sin(x / 5 + ticks / 28),
      );
      context.drawImage(curtain, ...strip, ...strip);
    }
    context.restore();
  }

  private bakeBuildings({ sky, buildings }: Setting): HTMLCanvasElement {
    const climate = CLIMATES[sky];
    return bake(FIELD, (context) => {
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

/** Each row of the sea sways a little, out of step with the next. */
function drawSwell(
  context: CanvasRenderingContext2D,
  land: HTMLCanvasElement,
  seaY: number,
  ticks: number,
): void {
  for (let y = seaY + 1; y < LAND_TOP - 1; y++) {
    const sway = Math.round((1 + (y - seaY) / 6) * Math.sin(ticks / 40 + y * 2.1));
    context.drawImage(land, 0, y, land.width, 1, sway, y, land.width, 1);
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
