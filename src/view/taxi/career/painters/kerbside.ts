// Bays, the people who wait at them, and what can be picked up from the road.
import type { Bay } from '../../../../model/taxi/career/fares/Bay';
import type { PickupKind } from '../../../../model/taxi/career/kinds';
import { BAY, CAB, ROAD } from '../../../../model/taxi/career/tuning';
import { drawCentred } from '../../../core/canvas';
import { drawGlow } from '../../../core/glow';
import { PALETTE } from '../../../core/palette';
import { itemSheet, trafficSheet } from '../../sheets';
import type { CareerDrawContext } from '../CareerDrawContext';
import { CAST } from '../cast';

const BAY_WIDTH = CAB.minX - ROAD.leftKerbX + BAY.depthPx;
const STANDING_BACK_PX = 16;
const PICKUP_GLOWS: Readonly<Record<PickupKind, string>> = {
  cash: PALETTE.lime,
  fuel: PALETTE.cyan,
  spanner: PALETTE.pink,
};

/** Where someone stands on the pavement beside a bay. */
export function standingX({ side }: Pick<Bay, 'side'>): number {
  return side === 'left' ? ROAD.leftKerbX - STANDING_BACK_PX : ROAD.rightKerbX + STANDING_BACK_PX;
}

export function drawKerbside(drawContext: CareerDrawContext): void {
  const { context, night, scroll, ticks } = drawContext;
  const { ride } = night.meter;
  const { neatShare } = night.cab.spec;
  if (ride !== null && drawContext.shows(ride.to.y, 2 * BAY.reachPx)) {
    const y = ride.to.y - scroll;
    drawBay(context, ride.to.side, y, PALETTE.lime, neatShare);
    drawGlow(context, PALETTE.lime, standingX(ride.to), y, 36, 0.7);
    itemSheet.draw(context, 'flag', standingX(ride.to) + 4, y - 10, { frame: ticks / 8 });
  }

  for (const { from, passenger } of night.road.fares) {
    if (!drawContext.shows(from.y, 2 * BAY.reachPx)) continue;
    const [x, y] = [standingX(from), from.y - scroll];
    const { colour } = CAST[passenger];
    if (ride === null) {
      drawBay(context, from.side, y, PALETTE.gold);
      drawGlow(context, colour, x, y - 4, 26, 0.7);
    }
    const style = { frame: ride === null ? ticks / 12 : 0, flip: from.side === 'right' };
    drawCentred(context, CAST[passenger].picture(style), x, y - 6);
  }

  for (const { kind, x, y } of night.road.pickups) {
    if (!drawContext.shows(y, 20)) continue;
    drawGlow(context, PICKUP_GLOWS[kind], x, y - scroll, 16, 0.8);
    trafficSheet.draw(context, kind, x, y - scroll + Math.round(Math.sin(ticks / 8 + y)), {
      frame: ticks / 10,
    });
  }
}

/** With a `neatShare`, brackets show where a cab must be for a neat stop. */
export function drawBay(
  context: CanvasRenderingContext2D,
  side: Bay['side'],
  y: number,
  colour: string,
  neatShare = 0,
): void {
  const isLeft = side === 'left';
  const left = isLeft ? ROAD.leftKerbX : ROAD.rightKerbX - BAY_WIDTH;
  const { reachPx } = BAY;
  context.fillStyle = `${colour}30`;
  context.fillRect(left, y - reachPx, BAY_WIDTH, 2 * reachPx);
  context.fillStyle = colour;
  for (const end of [-reachPx, reachPx - 2]) context.fillRect(left, y + end, BAY_WIDTH, 2);
  for (let top = -reachPx; top < reachPx; top += 12)
    context.fillRect(isLeft ? left + BAY_WIDTH - 2 : left, y + top, 2, 8);
  if (neatShare === 0) return;

  const half = CAB.length / 2 + BAY.neatPx * neatShare;
  const x = isLeft ? CAB.minX : CAB.maxX;
  context.fillStyle = `${colour}38`;
  context.fillRect(x - 12, y - half, 26, 2 * half);
  context.fillStyle = PALETTE.white;
  for (const end of [-1, 1]) {
    context.fillRect(x - 12, y + end * half - 1, 26, 2);
    for (const edge of [-12, 12]) context.fillRect(x + edge, y + end * half - (end > 0 ? 6 : 0), 2, 6);
  }
}
