import type { Scenery } from '../../../model/cyberion/Appearances';
import { FIELD } from '../../../model/cyberion/tuning';
import { PictureCache } from '../../core/PictureCache';
import type { AdventurePictures } from '../AdventurePictures';
import { BUILDING_FEET, LAND_TOP } from '../layout';
import { bakeLamplight, bakeRow, inLightOf } from './buildings';
import { canvasOf } from './canvasOf';
import { CLIMATES } from './climates';
import { paintLand } from './land';
import { Raster } from './Raster';
import { paintAurora, paintClouds, paintMist, paintSky } from './sky';

const CLOUD_TICKS_A_PIXEL = 24;
const MIST_TICKS_A_PIXEL = 11;
const MIST_TOP = LAND_TOP - 20;
const STRIP_PIXELS = 4;
const KEPT_PICTURES = 60;
/** Anything taller in the foreground would hide the hero, so it is sunk. */
const FOREGROUND_HEIGHT = 34;

const banks = new PictureCache();

/** Paints a scene without its figures: sky, clouds, distance, ground, buildings and their light. */
export class ScenePainter {
  private static readonly painters = new WeakMap<AdventurePictures, ScenePainter>();
  private readonly cache = new PictureCache(KEPT_PICTURES);

  private constructor(private readonly pictures: AdventurePictures) {}

  /** One for each adventure. A rewind makes a new view on every frame, and must not paint the scene again. */
  static of(pictures: AdventurePictures): ScenePainter {
    const painter = ScenePainter.painters.get(pictures) ?? new ScenePainter(pictures);
    ScenePainter.painters.set(pictures, painter);
    return painter;
  }

  drawBack(context: CanvasRenderingContext2D, scenery: Scenery, ticks: number): void {
    const { sky, buildings, backdrop } = scenery;
    const key = JSON.stringify([sky, buildings, backdrop, this.pictures.isReady]);
    const row = this.cache.get(`row ${key}`, () => bakeRow(scenery, this.pictures));
    if (backdrop === undefined) this.drawOutdoors(context, scenery, ticks);
    else context.drawImage(this.pictures.backdrop(backdrop), 0, 0, FIELD.width, FIELD.height);
    context.drawImage(row, 0, 0);
    drawFlicker(
      context,
      this.cache.get(`light ${key}`, () => bakeLamplight(row)),
      ticks,
    );
  }

  drawFront(context: CanvasRenderingContext2D, { buildings, sky }: Scenery): void {
    const name = buildings.find(({ side }) => side === 'south')?.name;
    if (name === undefined) return;
    const picture = this.cache.get(`front ${sky} ${name} ${this.pictures.isReady}`, () =>
      inLightOf(CLIMATES[sky], this.pictures.building(name)),
    );
    const { x, y } = BUILDING_FEET.south;
    context.drawImage(
      picture,
      Math.round(x - picture.width / 2),
      y - Math.min(picture.height, FOREGROUND_HEIGHT),
    );
  }

  private drawOutdoors(context: CanvasRenderingContext2D, { id, sky, exits }: Scenery, ticks: number): void {
    const climate = CLIMATES[sky];
    const layer = (name: string, make: () => ImageBitmap): ImageBitmap =>
      this.cache.get(`${name} ${id} ${sky}`, make);
    const ways = exits.map(({ direction }) => direction);
    const land = layer('land', () => canvasOf(paintLand(climate, id, ways)));
    const clouds = banks.get(`clouds ${sky}`, () => canvasOf(paintClouds(climate)));
    const mist = banks.get(`mist ${sky}`, () => canvasOf(paintMist(climate)));

    context.drawImage(
      layer('sky', () => canvasOf(paintSky(climate, id))),
      0,
      0,
    );
    if (climate.orb === 'aurora')
      drawShimmer(
        context,
        layer('aurora', () => bakeAurora(id)),
        ticks,
      );
    drawBank(context, clouds, 0, ticks / CLOUD_TICKS_A_PIXEL + id * 97);
    context.drawImage(land, 0, 0);
    if (climate.seaY !== undefined) drawSwell(context, land, climate.seaY, ticks);
    drawBank(context, mist, MIST_TOP, ticks / MIST_TICKS_A_PIXEL + id * 61);
  }
}

function bakeAurora(seed: number): ImageBitmap {
  const raster = new Raster(FIELD.width, LAND_TOP);
  paintAurora(raster, seed);
  return canvasOf(raster);
}

/** Cloud or mist that drifts westward, and comes round again. */
function drawBank(context: CanvasRenderingContext2D, bank: ImageBitmap, top: number, distance: number): void {
  const drift = Math.floor(distance) % bank.width;
  context.drawImage(bank, -drift, top);
  context.drawImage(bank, bank.width - drift, top);
}

/** Waves of light that travel along the aurora. */
function drawShimmer(context: CanvasRenderingContext2D, curtain: ImageBitmap, ticks: number): void {
  context.save();
  context.globalCompositeOperation = 'lighter';
  for (let x = 0; x < curtain.width; x += STRIP_PIXELS) {
    const strip = [x, 0, STRIP_PIXELS, curtain.height] as const;
    context.globalAlpha = Math.max(
      0,
      0.4 * Math.sin(x / 19 - ticks / 45) + 0.15 * Math.sin(x / 5 + ticks / 28),
    );
    context.drawImage(curtain, ...strip, ...strip);
  }
  context.restore();
}

function drawFlicker(context: CanvasRenderingContext2D, light: ImageBitmap, ticks: number): void {
  context.save();
  context.globalCompositeOperation = 'lighter';
  context.globalAlpha = 0.78 + 0.15 * Math.sin(ticks / 37) + 0.07 * Math.sin(ticks / 9);
  context.drawImage(light, 0, 0);
  context.restore();
}

/** Each row of the sea sways a little, out of step with the next. */
function drawSwell(context: CanvasRenderingContext2D, land: ImageBitmap, seaY: number, ticks: number): void {
  for (let y = seaY + 1; y < LAND_TOP - 1; y++) {
    const sway = Math.round((1 + (y - seaY) / 6) * Math.sin(ticks / 40 + y * 2.1));
    context.drawImage(land, 0, y, land.width, 1, sway, y, land.width, 1);
  }
}
