import { distance, type Vector } from '../../../model/core/geometry';
import { EFFECT_FRAMES, PERSON, TRIP } from '../../../model/taxi/tuning';
import { rehearse } from '../../core/bakeAhead';
import { bakePixels, drawCentred } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { toArt } from '../layout';
import type { TaxiDrawContext } from '../TaxiDrawContext';
import { itemSheet } from '../sheets';

const STOP_ZONES = {
  fare: { colour: PALETTE.gold, reachPx: TRIP.hailingPx },
  flag: { colour: PALETTE.lime, reachPx: TRIP.flagRadiusPx },
};

const zones = new PictureCache();

/** For `bakeAhead`. */
export function* zonePictures(): Generator<ImageBitmap> {
  for (const { colour, reachPx } of Object.values(STOP_ZONES)) {
    for (const isEntered of [false, true])
      yield rehearse((context) => drawZone(context, { x: 0, y: 0 }, toArt(reachPx), colour, isEntered));
  }
}

/** The circles that the taxi must stop in. Each turns solid once the taxi is inside. */
export function drawStopZones(drawContext: TaxiDrawContext): void {
  const { street, meter } = drawContext.world;
  const zone = (kind: keyof typeof STOP_ZONES) => (target: Vector, at: Vector) => {
    const { colour, reachPx } = STOP_ZONES[kind];
    drawZone(drawContext.context, at, toArt(reachPx), colour, distance(street.taxi, target) <= reachPx);
  };

  if (meter.currentTrip !== null) drawContext.eachInSight([meter.currentTrip.flag], zone('flag'));
  else
    drawContext.eachInSight(
      street.passengers.filter(({ isForHire }) => isForHire),
      zone('fare'),
    );
}

export function drawZone(
  context: CanvasRenderingContext2D,
  at: Vector,
  radius: number,
  colour: string,
  isEntered: boolean,
): void {
  const picture = zones.get(`${radius} ${colour} ${isEntered}`, () =>
    bakePixels({ width: 2 * radius, height: 2 * radius }, (x, y) => {
      const offset = { x: x + 0.5 - radius, y: y + 0.5 - radius };
      const inside = radius - Math.hypot(offset.x, offset.y);
      if (inside < 0) return undefined;
      const isDash = Math.sin(Math.atan2(offset.y, offset.x) * Math.round(radius / 2.5)) > -0.3;
      if (inside < (isEntered ? 2.5 : 1.5) && (isEntered || isDash)) return colour;
      return colour + (isEntered ? '38' : '18');
    }),
  );
  drawCentred(context, picture, at.x, at.y);
}

/** Where on the new taxi the driver must step. */
export function drawBoardingSpot(drawContext: TaxiDrawContext): void {
  const { driver, taxi } = drawContext.world.street;
  if (driver.state !== 'walking') return;
  const at = drawContext.locate(taxi);
  drawZone(
    drawContext.context,
    at,
    toArt(PERSON.boardingPx) + (drawContext.blink ? 1 : 3),
    PALETTE.green,
    true,
  );
}

export function drawFlags(drawContext: TaxiDrawContext): void {
  const { street, meter } = drawContext.world;
  const flags = [meter.currentTrip, ...street.passengers].flatMap((owner) => owner?.flag ?? []);
  drawContext.eachInSight(flags, (_, { x, y }) => {
    drawGlow(drawContext.context, PALETTE.lime, x, y - 6, 22, 0.6);
    itemSheet.draw(drawContext.context, 'flag', x + 7, y - 11, { frame: drawContext.ticks / 7 });
  });
}

export function drawPickups(drawContext: TaxiDrawContext): void {
  const { context, ticks } = drawContext;
  drawContext.eachInSight(drawContext.world.street.pickups, ({ kind }, { x, y }) => {
    drawGlow(context, kind === 'coin' ? PALETTE.gold : PALETTE.cyan, x, y, 22, 0.8);
    itemSheet.draw(context, kind, x, y + Math.round(1.5 * Math.sin(ticks / 9)), { frame: ticks / 6 });
  });
}

export function drawFireballs(drawContext: TaxiDrawContext): void {
  drawContext.eachInSight(drawContext.world.street.fireballs, (_, { x, y }) => {
    drawGlow(drawContext.context, PALETTE.orange, x, y, 22);
    itemSheet.draw(drawContext.context, 'fireball', x, y + 3, { frame: drawContext.ticks / 3 });
  });
}

export function drawHitMarks(drawContext: TaxiDrawContext): void {
  drawContext.eachInSight(drawContext.world.street.effects, ({ kind, life }, { x, y }) => {
    const age = 1 - life.framesLeft / EFFECT_FRAMES;
    if (kind === 'fire') drawGlow(drawContext.context, PALETTE.orange, x, y, 54, 1 - age);
    itemSheet.draw(drawContext.context, kind, x, y, { frame: age * itemSheet.frameCount(kind) });
  });
}
