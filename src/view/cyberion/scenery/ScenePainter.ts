import type { Scenery } from '../../../model/cyberion/Appearances';
import { FIELD } from '../../../model/cyberion/tuning';
import { bakeAhead } from '../../core/bakeAhead';
import { PictureCache } from '../../core/PictureCache';
import { atOnce, type Steps } from '../../core/steps';
import type { AdventurePictures } from '../AdventurePictures';
import { BUILDING_FEET, LAND_TOP } from '../layout';
import { bakeLamplight, bakeRow, inLightOf } from './buildings';
import { pictureOf } from './pictureOf';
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

/** From the back to the front. */
interface Outdoors {
  readonly sky: ImageBitmap;
  readonly aurora: ImageBitmap | null;
  readonly clouds: ImageBitmap;
  readonly land: ImageBitmap;
  readonly mist: ImageBitmap;
}

const banks = new PictureCache();

/** Paints a scene without its figures: sky, clouds, distance, ground, buildings and their light. */
export class ScenePainter {
  private static readonly painters = new WeakMap<AdventurePictures, ScenePainter>();
  private readonly cache = new PictureCache(KEPT_PICTURES);
  private bakedAround: number | undefined;

  private constructor(private readonly pictures: AdventurePictures) {}

  /** One for each adventure. A rewind makes a new view on every frame, and must not paint the scene again. */
  static of(pictures: AdventurePictures): ScenePainter {
    const painter = ScenePainter.painters.get(pictures) ?? new ScenePainter(pictures);
    ScenePainter.painters.set(pictures, painter);
    return painter;
  }

  drawBack(context: CanvasRenderingContext2D, scenery: Scenery, ticks: number): void {
    const { backdrop } = scenery;
    const { row, lamplight } = atOnce(this.buildingsOf(scenery));
    if (backdrop === undefined) drawOutdoors(context, atOnce(this.outdoorsOf(scenery)), scenery, ticks);
    else context.drawImage(this.pictures.backdrop(backdrop), 0, 0, FIELD.width, FIELD.height);
    context.drawImage(row, 0, 0);
    drawFlicker(context, lamplight, ticks);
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

  /** A scene takes several frames' time to paint, so those that lie one step from the hero's are painted meanwhile. */
  bakeAround(here: Scenery, sceneryOf: (id: number) => Scenery): void {
    if (this.bakedAround === here.id) return;
    this.bakedAround = here.id;
    bakeAhead(() => this.paintAll(here.exits.map(({ to }) => sceneryOf(to))));
  }

  private *paintAll(sceneries: readonly Scenery[]): Steps<void> {
    for (const scenery of sceneries) {
      yield* this.buildingsOf(scenery);
      if (scenery.backdrop === undefined) yield* this.outdoorsOf(scenery);
    }
  }

  private *buildingsOf(scenery: Scenery): Steps<{ row: ImageBitmap; lamplight: ImageBitmap }> {
    const key = JSON.stringify([scenery.sky, scenery.buildings, scenery.backdrop, this.pictures.isReady]);
    const row = this.cache.get(`row ${key}`, () => bakeRow(scenery, this.pictures));
    yield;
    return { row, lamplight: this.cache.get(`light ${key}`, () => bakeLamplight(row)) };
  }

  private *outdoorsOf({ id, sky, exits }: Scenery): Steps<Outdoors> {
    const { cache } = this;
    const climate = CLIMATES[sky];
    const ways = exits.map(({ direction }) => direction);
    return {
      sky: yield* cache.getInSteps(`sky ${id} ${sky}`, () => baked(paintSky(climate, id))),
      aurora: climate.orb === 'aurora' ? cache.get(`aurora ${id}`, () => bakeAurora(id)) : null,
      clouds: yield* banks.getInSteps(`clouds ${sky}`, () => baked(paintClouds(climate))),
      land: yield* cache.getInSteps(`land ${id} ${sky}`, () => baked(paintLand(climate, id, ways))),
      mist: yield* banks.getInSteps(`mist ${sky}`, () => baked(paintMist(climate))),
    };
  }
}

function* baked(painting: Steps<Raster>): Steps<ImageBitmap> {
  const picture = pictureOf(yield* painting);
  yield;
  return picture;
}

function bakeAurora(seed: number): ImageBitmap {
  const raster = new Raster(FIELD.width, LAND_TOP);
  paintAurora(raster, seed);
  return pictureOf(raster);
}

function drawOutdoors(
  context: CanvasRenderingContext2D,
  layers: Outdoors,
  { id, sky }: Scenery,
  ticks: number,
): void {
  const { seaY } = CLIMATES[sky];
  context.drawImage(layers.sky, 0, 0);
  if (layers.aurora !== null) drawShimmer(context, layers.aurora, ticks);
  drawBank(context, layers.clouds, 0, ticks / CLOUD_TICKS_A_PIXEL + id * 97);
  context.drawImage(layers.land, 0, 0);
  if (seaY !== undefined) drawSwell(context, layers.land, seaY, ticks);
  drawBank(context, layers.mist, MIST_TOP, ticks / MIST_TICKS_A_PIXEL + id * 61);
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
