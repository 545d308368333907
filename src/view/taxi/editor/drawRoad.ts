// A stretch of a route in the game's own art, standing still.
import { distance, type Vector } from '../../../model/core/geometry';
import type { Extent } from '../../../model/taxi/editor/RouteDraft';
import type { Survey } from '../../../model/taxi/editor/Survey';
import type { Booking, Placement } from '../../../model/taxi/routes/Route';
import { PERSON, TRIP } from '../../../model/taxi/tuning';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { drawCity } from '../city/drawCity';
import { PRIORITY_COLOURS } from '../display/parts';
import { SCREEN, toArt } from '../layout';
import { drawCar } from '../painters/cars';
import { folkOf } from '../painters/people';
import { drawRain } from '../painters/rain';
import { drawZone } from '../painters/things';
import { itemSheet, peopleSheet } from '../sheets';
import { isOnLeft } from './layout';

/** A generated file may heap thousands on one spot. */
const MOST_DRAWN = 300;
const TRAIL_GAP = 8;

export function placementsInSight(survey: Survey, { nearY, farY }: Extent): Placement[] {
  return survey.placementsOn({ nearY: nearY + TRIP.hailingPx, farY: farY - TRIP.hailingPx }, MOST_DRAWN);
}

export function drawRoad(context: CanvasRenderingContext2D, survey: Survey, shown: Extent): void {
  const { draft, scenery } = survey;
  const top = shown.farY;
  const size = { width: SCREEN.width, height: toArt(shown.nearY - top) };
  drawCity(context, scenery, toArt(top), 0, size.height);
  for (const { nearY, farY } of survey.wetStretches) {
    const [from, to] = [Math.max(0, toArt(farY - top)), Math.min(size.height, toArt(nearY - top))];
    if (from >= to) continue;
    context.save();
    context.beginPath();
    context.rect(0, from, SCREEN.width, to - from);
    context.clip();
    drawCity(context, scenery, toArt(top), 1, size.height);
    // Twice, since drops that stand still are harder to see than those that fall.
    for (const moment of [0, 75]) drawRain(context, size, moment, 1);
    context.restore();
  }

  const placements = placementsInSight(survey, shown);
  for (const placement of placements)
    if (placement.kind === 'passenger') drawRide(context, survey, placement, top);
  drawCar(context, 'taxi', onScreen(draft.taxi, top));
  const driver = onScreen(draft.driver, top);
  if (distance(draft.driver, draft.taxi) > PERSON.boardingPx)
    peopleSheet.draw(context, 'driverUp', driver.x, driver.y - 6);
  for (const placement of placements) drawPlacement(context, survey, placement, top);
}

export function drawPlacement(
  context: CanvasRenderingContext2D,
  survey: Survey,
  placement: Placement,
  top: number,
): void {
  const { x, y } = onScreen(placement, top);
  if (placement.kind !== 'passenger') {
    drawGlow(context, placement.kind === 'coin' ? PALETTE.gold : PALETTE.cyan, x, y, 22, 0.8);
    itemSheet.draw(context, placement.kind, x, y);
    return;
  }
  const flag = onScreen(survey.endOf(placement), top);
  itemSheet.draw(context, 'flag', flag.x + 7, flag.y - 11);
  drawGlow(context, PALETTE.cream, x, y - 6, 24, 0.55);
  peopleSheet.draw(context, `${folkOf(placement)}Wave`, x, y - 6, { flip: !isOnLeft(placement.x) });
  if (placement.hasUmbrella) peopleSheet.draw(context, 'umbrella', x, y - 20);
}

/** Its two circles, and dots from one to the other. */
function drawRide(context: CanvasRenderingContext2D, survey: Survey, booking: Booking, top: number): void {
  const [from, to] = [onScreen(booking, top), onScreen(survey.endOf(booking), top)];
  drawZone(context, from, toArt(TRIP.hailingPx), PALETTE.gold, false);
  drawZone(context, to, toArt(TRIP.flagRadiusPx), PALETTE.lime, false);
  context.save();
  context.strokeStyle = PRIORITY_COLOURS[booking.priority];
  context.lineWidth = 2;
  context.setLineDash([2, TRAIL_GAP - 2]);
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  context.stroke();
  context.restore();
}

function onScreen({ x, y }: Vector, top: number): Vector {
  return { x: toArt(x), y: toArt(y - top) };
}
