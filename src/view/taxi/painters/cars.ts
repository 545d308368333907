import type { Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { TaxiWorld } from '../../../model/taxi/TaxiWorld';
import { FRAMES_PER_SECOND, FULL_HEALTH } from '../../../model/taxi/tuning';
import { bake, bakePixels, drawCentred, withOpacity } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import type { SpriteName, SpriteStyle } from '../../core/SpriteSheet';
import type { TaxiDrawContext } from '../TaxiDrawContext';
import { carSheet, itemSheet } from '../sheets';
import { hitStyle } from './hitStyle';

type CarSprite = SpriteName<typeof carSheet>;
type TrafficView = ReadOnly<TaxiWorld>['street']['cars'][number];

const BEAM = { width: 72, height: 96, lampPx: 7, spread: 0.26, opacities: ['00', '14', '28', '40', '5c'] };
const HALF_LENGTH = 17;
const CAR_SIZE = { width: 24, length: 2 * HALF_LENGTH };
const UNDER = { width: 36, height: 52 };
const WRECKS = { saloon: 'saloonWreck', van: 'vanWreck', enemy: 'enemyWreck' } as const;
/** One for each lane that a car can start in. */
const PAINTS = {
  saloon: ['saloon', 'saloonGreen', 'saloonPink'],
  van: ['van', 'vanRed', 'van'],
  enemy: ['enemy', 'enemy', 'enemy'],
} as const;

const pictures = new PictureCache();

export function drawWrecks(drawContext: TaxiDrawContext): void {
  const { context, ticks } = drawContext;
  const { cars, wreckedTaxis } = drawContext.world.street;
  const burn = (sprite: CarSprite, { x, y }: Vector): void => {
    carSheet.draw(context, sprite, x, y, { degrees: x % 2 === 0 ? 15 : -15 });
    drawGlow(context, PALETTE.orange, x, y - 6, 26, 0.6 + 0.1 * Math.sin(ticks / 5));
    itemSheet.draw(context, 'flame', x - 4, y - 12, { frame: ticks / 5 });
    itemSheet.draw(context, 'flame', x + 5, y - 2, { frame: ticks / 6 + 1 });
  };
  drawContext.eachInSight(wreckedTaxis, (_, at) => burn('taxiWreck', at));
  drawContext.eachInSight(
    cars.filter(({ isSolid }) => !isSolid),
    (car, at) => burn(WRECKS[car.look], at),
  );
}

export function drawTraffic(drawContext: TaxiDrawContext): void {
  const { context, ticks } = drawContext;
  const running = drawContext.world.street.cars.filter(({ isSolid }) => isSolid);
  for (const car of running)
    drawHeadlights(context, drawContext.locate(car), car.look === 'enemy' ? PALETTE.red : PALETTE.mist);
  drawContext.eachInSight(running, (car, at) => {
    drawCar(context, paintOf(car), at, { frame: ticks / 4, ...hitStyle(car) });
    if (car.laneChange !== null)
      drawSignal(context, at, CAR_SIZE, Math.sign(car.laneChange.toX - car.x), drawContext.blink);
  });
}

/** Indicators, and an arrow for those who would miss them. `way` is -1 for left. */
export function drawSignal(
  context: CanvasRenderingContext2D,
  { x, y }: Vector,
  { width, length }: typeof CAR_SIZE,
  way: number,
  isLit: boolean,
): void {
  const edgeX = x + (way * width) / 2;
  itemSheet.draw(context, 'arrow', edgeX + way * (isLit ? 11 : 9), y, {
    degrees: way * 90,
    tint: PALETTE.orange,
    halo: PALETTE.ink,
  });
  if (isLit)
    for (const end of [-1, 1]) drawGlow(context, PALETTE.orange, edgeX, y + end * (length / 2 - 2), 12);
}

export function drawTaxi(drawContext: TaxiDrawContext): void {
  const { context, ticks } = drawContext;
  const { taxi, driver, powers } = drawContext.world.street;
  const at = drawContext.locate(taxi);
  const isDriven = driver.state !== 'walking';
  const shieldFrames = isDriven ? powers.invincibility.framesLeft : 0;
  // The shield flickers through its last two seconds.
  const isShielded = shieldFrames > 2 * FRAMES_PER_SECOND || (shieldFrames > 0 && drawContext.blink);

  if (isDriven) drawHeadlights(context, at, PALETTE.cream);
  if (isShielded) drawGlow(context, PALETTE.cyan, at.x, at.y, 36, 0.9);
  drawCar(context, 'taxi', at, isShielded ? { halo: PALETTE.ice } : hitStyle(taxi));
  if (taxi.health <= FULL_HEALTH / 2)
    itemSheet.draw(context, 'flame', at.x + 3, at.y - 14, { frame: ticks / 5 });

  const steering = Math.sign(taxi.x - taxi.previousX);
  if (isDriven && steering !== 0 && drawContext.blink) {
    for (const end of [-1, 1])
      drawGlow(context, PALETTE.orange, at.x + 11 * steering, at.y + end * (HALF_LENGTH - 3), 8);
  }

  const isBraking = isDriven && !taxi.isDriving;
  if (!isBraking && (isDriven || !drawContext.blink)) return;
  for (const side of [-9, 9])
    drawGlow(context, isBraking ? PALETTE.red : PALETTE.orange, at.x + side, at.y + HALF_LENGTH, 10);
}

export function drawCar(
  context: CanvasRenderingContext2D,
  sprite: CarSprite,
  { x, y }: Vector,
  style: SpriteStyle = {},
): void {
  drawCentred(context, roadUnder(sprite), x, y);
  carSheet.draw(context, sprite, x, y, style);
}

/** A car's shadow, and the glow of its tail lamps. */
function roadUnder(sprite: CarSprite): ImageBitmap {
  return pictures.get(`under ${sprite}`, () =>
    bake(UNDER, (context) => {
      context.translate(UNDER.width / 2, UNDER.height / 2);
      withOpacity(context, 0.5, () => carSheet.draw(context, sprite, 2, 3, { tint: PALETTE.ink }));
      for (const side of [-8, 8]) drawGlow(context, PALETTE.red, side, HALF_LENGTH, 7, 1, 'source-over');
    }),
  );
}

export function drawHeadlights(context: CanvasRenderingContext2D, { x, y }: Vector, colour: string): void {
  const beam = pictures.get(`beam ${colour}`, () => bakeBeam(colour));
  context.drawImage(beam, x - BEAM.width / 2, y - HALF_LENGTH + 2 - BEAM.height);
}

function bakeBeam(colour: string): ImageBitmap {
  return bakePixels(BEAM, (x, y) => {
    const ahead = BEAM.height - y;
    const lightOf = (lampX: number): number =>
      Math.max(0, 1 - (Math.abs(x + 0.5 - BEAM.width / 2 - lampX) / (3 + ahead * BEAM.spread)) ** 2);
    const light = Math.min(1.1, lightOf(-BEAM.lampPx) + lightOf(BEAM.lampPx)) * (y / BEAM.height);
    return colour + ditheredStep(BEAM.opacities, light, x, y);
  });
}

function paintOf({ look, homeX: x }: TrafficView): CarSprite {
  const [left, middle, right] = PAINTS[look];
  if (x < 420) return left;
  return x < 550 ? middle : right;
}
