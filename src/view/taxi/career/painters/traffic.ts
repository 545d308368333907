import type { Vector } from '../../../../model/core/geometry';
import type { VehicleKind } from '../../../../model/taxi/career/kinds';
import { CHASER } from '../../../../model/taxi/career/tuning';
import { drawCentred, withOpacity } from '../../../core/canvas';
import { drawGlow } from '../../../core/glow';
import { PALETTE } from '../../../core/palette';
import type { SpriteStyle } from '../../../core/SpriteSheet';
import { drawHeadlights, drawSignal } from '../../painters/cars';
import { carSheet, itemSheet, trafficSheet } from '../../sheets';
import type { CareerDrawContext, SeenObstacle } from '../CareerDrawContext';
import { islandPicture, worksPicture } from '../scenery/features';

type Picture = (paint: number, style: SpriteStyle) => ImageBitmap;
type Moving = Exclude<SeenObstacle, { kind: 'works' | 'island' }>;

const SALOONS = ['saloon', 'saloonGreen', 'saloonPink'] as const;
const BIKES = ['bike', 'bikePink', 'bikeGreen'] as const;

const PICTURES: Readonly<Record<VehicleKind, Picture>> = {
  saloon: (paint, style) => carSheet.picture(SALOONS[paint % 3] ?? 'saloon', style),
  van: (paint, style) => carSheet.picture(paint % 2 === 0 ? 'van' : 'vanRed', style),
  bike: (paint, style) => trafficSheet.picture(BIKES[paint % 3] ?? 'bike', style),
  bus: (paint, style) => trafficSheet.picture(paint % 2 === 0 ? 'bus' : 'busGreen', style),
  lorry: (paint, style) => trafficSheet.picture(paint % 2 === 0 ? 'lorry' : 'lorryRust', style),
};

/** The beam's picture starts this far ahead of the point that it is given. */
const BEAM_LEAD_PX = 17;
const SPIN = { degrees: 400, ticks: 40, opacity: 0.45 };

export function drawTraffic(drawContext: CareerDrawContext): void {
  const inSight = drawContext.night.traffic.obstacles.filter(({ y, length }) =>
    drawContext.shows(y, length / 2 + 100),
  );
  const moving: Moving[] = [];
  for (const obstacle of inSight) {
    if (obstacle.kind === 'works' || obstacle.kind === 'island') drawFixture(drawContext, obstacle);
    else moving.push(obstacle);
  }
  for (const vehicle of moving) {
    if (vehicle.spunTicks === null) drawBeam(drawContext, vehicle);
    else drawSpun(drawContext, vehicle, vehicle.spunTicks);
  }
  for (const vehicle of moving.filter(({ isSolid }) => isSolid)) drawVehicle(drawContext, vehicle);
}

/** Turned by any angle, over its shadow. The field has no smoothing, so it stays pixel art. */
export function drawTurned(
  context: CanvasRenderingContext2D,
  pictureOf: (style: SpriteStyle) => ImageBitmap,
  { x, y }: Vector,
  degrees: number,
): void {
  const stamp = (picture: ImageBitmap, offset: number): void => {
    context.save();
    context.translate(x + offset, y + offset);
    context.rotate((Math.round(degrees / 3) * 3 * Math.PI) / 180);
    drawCentred(context, picture, 0, 0);
    context.restore();
  };
  withOpacity(context, 0.5, () => stamp(pictureOf({ tint: PALETTE.ink }), 3));
  stamp(pictureOf({}), 0);
}

function drawFixture(drawContext: CareerDrawContext, fixture: SeenObstacle): void {
  const { context, blink } = drawContext;
  const { x, y } = drawContext.locate(fixture);
  const size = { width: fixture.width, height: fixture.length };
  drawCentred(context, fixture.kind === 'works' ? worksPicture(size) : islandPicture(size), x, y);
  drawGlow(
    context,
    PALETTE.gold,
    x + (blink ? -1 : 1) * (size.width / 2 - 4),
    y + size.height / 2 - 6,
    20,
    0.9,
  );
}

function pictureOf(vehicle: Moving, ticks: number): (style: SpriteStyle) => ImageBitmap {
  const frame = ticks / 10;
  if (vehicle.kind === 'chaser')
    return (style) =>
      trafficSheet.picture('chaser', {
        ...(style.tint === undefined && { halo: PALETTE.magenta }),
        ...style,
        frame,
      });
  return (style) =>
    PICTURES[vehicle.kind === 'crosser' ? 'saloon' : vehicle.kind](vehicle.paint, { ...style, frame });
}

function headingOf(vehicle: Moving): number {
  if (vehicle.kind === 'crosser') return vehicle.way * 90;
  return vehicle.kind !== 'chaser' && vehicle.heading < 0 ? 180 : 0;
}

function drawBeam(drawContext: CareerDrawContext, vehicle: Moving): void {
  const { context } = drawContext;
  const { x, y } = drawContext.locate(vehicle);
  const degrees = headingOf(vehicle);
  const colour = vehicle.kind === 'chaser' ? PALETTE.purple : degrees === 0 ? PALETTE.mist : PALETTE.cream;
  context.save();
  context.translate(x, y);
  context.rotate((degrees * Math.PI) / 180);
  context.globalAlpha = degrees === 0 && vehicle.kind !== 'chaser' ? 0.45 : 1;
  drawHeadlights(context, { x: 0, y: BEAM_LEAD_PX - Math.max(vehicle.width, vehicle.length) / 2 }, colour);
  context.restore();
}

/** It fades, to show that it can no longer be hit. */
function drawSpun(drawContext: CareerDrawContext, vehicle: Moving, spunTicks: number): void {
  const done = 1 - (1 - Math.min(1, spunTicks / SPIN.ticks)) ** 2;
  const degrees = headingOf(vehicle) + Math.sign(vehicle.drift) * SPIN.degrees * done;
  withOpacity(drawContext.context, 1 - (1 - SPIN.opacity) * done, () =>
    drawTurned(drawContext.context, pictureOf(vehicle, 0), drawContext.locate(vehicle), degrees),
  );
}

function drawVehicle(drawContext: CareerDrawContext, vehicle: Moving): void {
  const at = drawContext.locate(vehicle);
  const heading = headingOf(vehicle);
  const lean =
    vehicle.kind === 'crosser' ? 0 : vehicle.drift * (vehicle.isHeavy ? 3 : 6) * (heading === 0 ? 1 : -1);
  if (vehicle.kind === 'chaser' && vehicle.state === 'aiming') drawAim(drawContext, at, -vehicle.side);
  drawTurned(drawContext.context, pictureOf(vehicle, drawContext.ticks), at, heading + lean);
  if (vehicle.kind !== 'chaser' && vehicle.kind !== 'crosser') drawLamps(drawContext, vehicle, at);
}

function drawLamps(
  { context, blink }: CareerDrawContext,
  { width, length, heading, isBraking, signal }: Extract<Moving, { kind: VehicleKind }>,
  { x, y }: Vector,
): void {
  for (const side of [-1, 1])
    drawGlow(
      context,
      PALETTE.red,
      x + (side * width) / 3,
      y + (heading * length) / 2,
      isBraking ? 12 : 7,
      1,
      'source-over',
    );
  if (signal !== 0) drawSignal(context, { x, y }, { width, length }, signal, blink);
}

/** The strip of road that a chaser is about to sweep. */
function drawAim({ context, ticks }: CareerDrawContext, { x, y }: Vector, way: number): void {
  const reachPx = CHASER.lungeSpeed * CHASER.lungeTicks + CHASER.width / 2;
  context.fillStyle = `${PALETTE.red}58`;
  context.fillRect(way > 0 ? x : x - reachPx, y - CHASER.length / 2, reachPx, CHASER.length);
  drawGlow(context, PALETTE.red, x, y, 36, 0.9);
  for (let along = 16 + (ticks % 18); along < reachPx; along += 18)
    itemSheet.draw(context, 'arrow', x + way * along, y, { degrees: way * 90, tint: PALETTE.red });
  itemSheet.draw(context, 'danger', x, y - CHASER.length / 2 - 10);
}
