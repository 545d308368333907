// Signs that point at what is coming, ahead and behind.
import { clamp, distance, lerp, type Vector } from '../../../model/core/geometry';
import { CAMERA } from '../../../model/taxi/tuning';
import { withOpacity } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { FONT, TINY_FONT } from '../../core/PixelFont';
import { EDGES, ROAD_MIDDLE, SCREEN, toArt } from '../layout';
import type { TaxiDrawContext } from '../TaxiDrawContext';
import type { PassengerView } from '../painters/people';
import { itemSheet } from '../sheets';
import { drawPlate, moneyText, PRIORITY_COLOURS } from './parts';
import { stopsAhead } from './stopsAhead';

const SIGN = { width: 50, height: 31, most: 3 };
const TAG_LIFT_PX = 28;
const TRAIL = { gapPx: 10, clearPx: 12 };
const PX_PER_METRE = 10;

export function drawMarkers(drawContext: TaxiDrawContext): void {
  const { street } = drawContext.world;
  drawContext.eachInSight(
    street.passengers.filter(({ isForHire }) => isForHire),
    (passenger, at) => drawFareTag(drawContext, passenger, at),
  );
  drawSigns(drawContext);
  drawWarnings(drawContext);
  drawPointer(drawContext);
}

function metresText(px: number): string {
  return `${Math.round(Math.abs(px) / PX_PER_METRE)}M`;
}

/** A speech bubble. It keeps to the pavement, where the panels in the corners cannot cover it. */
function drawFareTag(
  { context }: TaxiDrawContext,
  { priority, fareCents, booking }: PassengerView,
  at: Vector,
): void {
  const fare = moneyText(fareCents);
  const colour = PRIORITY_COLOURS[priority];
  const crosses = toArt(booking.x) < ROAD_MIDDLE !== toArt(booking.endX) < ROAD_MIDDLE;
  const width = Math.max(FONT.widthOf(fare), 40) + 8;
  const height = crosses ? 29 : 22;
  const x = clamp(at.x - Math.round(width / 2), EDGES.leftLots, EDGES.rightLots - width);
  const y = at.y - TAG_LIFT_PX - height;
  drawPlate(context, { x, y, width, height }, colour);
  for (let row = 0; row < 3; row++) context.fillRect(at.x - 2 + row, y + height + row, 5 - 2 * row, 1);
  TINY_FONT.draw(context, `PRIORITY ${priority}`, x + width / 2, y + 3, { colour, align: 'centre' });
  FONT.draw(context, fare, x + width / 2, y + 11, { align: 'centre' });
  if (crosses)
    TINY_FONT.draw(context, 'FAR SIDE', x + width / 2, y + 21, { colour: PALETTE.silver, align: 'centre' });
}

/** At the top of each pavement, for what is still off screen on that side. */
function drawSigns({ context, world }: TaxiDrawContext): void {
  const { camera, player } = world.street;
  const hidden = stopsAhead(world, CAMERA.markerPx).filter(({ y }) => y < camera.top);
  for (const side of ['left', 'right'] as const) {
    const x = side === 'left' ? EDGES.leftLots : EDGES.rightLots - SIGN.width;
    for (const [place, stop] of hidden
      .filter((other) => other.side === side)
      .slice(0, SIGN.most)
      .entries()) {
      const y = 3 + place * (SIGN.height + 2);
      const colour = stop.fare === null ? PALETTE.lime : PRIORITY_COLOURS[stop.fare.priority];
      drawGlow(context, colour, x + SIGN.width / 2, y + 14, 44, 0.7, 'source-over');
      drawPlate(context, { x, y, ...SIGN }, colour);
      itemSheet.draw(context, 'arrow', x + 9, y + 10, { tint: colour });
      TINY_FONT.draw(context, stop.fare === null ? 'FLAG' : moneyText(stop.fare.fareCents), x + 32, y + 7, {
        colour,
        align: 'centre',
      });
      FONT.draw(context, metresText(player.y - stop.y), x + SIGN.width / 2, y + 19, { align: 'centre' });
    }
  }
}

/** Along the bottom, in the lane of whatever is coming from behind. A taxi under way outruns every car, so those fade. */
function drawWarnings(drawContext: TaxiDrawContext): void {
  const { context, world } = drawContext;
  const { cars, fireballs, camera, taxi } = world.street;
  const warn = (x: number, isFire: boolean, opacity: number): void =>
    withOpacity(context, opacity, () => {
      drawGlow(
        context,
        isFire ? PALETTE.red : PALETTE.gold,
        toArt(x),
        SCREEN.height - 4,
        30,
        drawContext.blink ? 1 : 0.5,
        'source-over',
      );
      itemSheet.draw(
        context,
        isFire ? 'danger' : 'warning',
        toArt(x),
        SCREEN.height - (drawContext.blink ? 13 : 11),
      );
    });

  const coming = [
    ...world.traffic.arrivals,
    ...cars.filter(({ isSolid, y }) => isSolid && y > camera.bottom),
  ];
  for (const { x, kind } of coming) warn(x, kind === 'enemy', taxi.isDriving ? 0.3 : 1);
  for (const { x, y } of fireballs) if (y > camera.bottom) warn(x, true, 1);
}

/** Beside the player, where their eyes are: the way to the next stop or to the new taxi, and how far it is. */
function drawPointer(drawContext: TaxiDrawContext): void {
  const { context, world } = drawContext;
  const { player, taxi, driver } = world.street;
  const at = drawContext.locate(player);
  if (driver.state === 'walking') {
    drawTrail(drawContext, at, drawContext.locate(taxi));
    return;
  }

  const stops = stopsAhead(world, CAMERA.markerPx);
  for (const side of ['left', 'right'] as const) {
    const stop = stops.find((other) => other.side === side);
    if (stop === undefined || stop.isInReach) continue;
    const way = side === 'left' ? -1 : 1;
    const tint = stop.fare === null ? PALETTE.lime : PALETTE.gold;
    const x = at.x + way * 28;
    const degrees = stop.isLinedUp ? 0 : way * 90;
    itemSheet.draw(context, 'arrow', x + (drawContext.blink && !stop.isLinedUp ? way : 0), at.y + 2, {
      degrees,
      tint,
      halo: PALETTE.ink,
    });
    TINY_FONT.draw(context, metresText(player.y - stop.y), x, at.y + 12, {
      colour: tint,
      align: 'centre',
      outline: PALETTE.ink,
    });
  }
}

/** Dots that march from the driver to the new taxi. */
function drawTrail({ context, ticks }: TaxiDrawContext, from: Vector, to: Vector): void {
  const length = distance(from, to);
  for (
    let along = TRAIL.clearPx + ((ticks / 3) % TRAIL.gapPx);
    along < length - TRAIL.clearPx;
    along += TRAIL.gapPx
  ) {
    const x = Math.round(lerp(from.x, to.x, along / length));
    const y = Math.round(lerp(from.y, to.y, along / length));
    context.fillStyle = PALETTE.ink;
    context.fillRect(x - 2, y - 2, 4, 4);
    context.fillStyle = PALETTE.lime;
    context.fillRect(x - 1, y - 1, 2, 2);
  }
}
