import { clamp } from '../../../model/core/geometry';
import type { Survey } from '../../../model/taxi/editor/Survey';
import { bake } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { LEVEL_PICTURE_SIZE } from '../../GameLook';
import { PRIORITY_COLOURS } from '../display/parts';
import { SCREEN } from '../layout';
import { drawCar } from '../painters/cars';
import { drawRoad } from './drawRoad';
import { isOnLeft } from './layout';
import { ROAD_SCALE } from './RoadWindow';

const { width, height } = LEVEL_PICTURE_SIZE;
const CHART = { top: height - 30, height: 30, margin: 8 };
/** How far down the picture its first fare stands. */
const FARE_Y = 96;

/** For the Workshop: the kerb of its first fare, and under that the whole route from left to right. */
export function routePicture(survey: Survey): ImageBitmap {
  const { draft, forecast } = survey;
  const fare = forecast.timetable.rides[0]?.booking;
  const { x, y } = fare ?? draft.taxi;
  const isLeft = isOnLeft(x);
  const farY = y - FARE_Y * ROAD_SCALE;
  return bake(LEVEL_PICTURE_SIZE, (context) => {
    context.save();
    context.translate(isLeft ? 0 : width - SCREEN.width, 0);
    drawRoad(context, survey, { farY, nearY: farY + height * ROAD_SCALE });
    if (draft.taxi.y - y > (CHART.top - FARE_Y + 20) * ROAD_SCALE)
      drawCar(context, 'taxi', { x: x / ROAD_SCALE + (isLeft ? 42 : -42), y: FARE_Y + 20 });
    context.restore();
    drawChart(context, survey);
  });
}

function drawChart(context: CanvasRenderingContext2D, { draft, extent, wetStretches }: Survey): void {
  const { nearY, farY } = extent;
  const xOf = (y: number): number =>
    Math.round(CHART.margin + (width - 2 * CHART.margin) * clamp((nearY - y) / (nearY - farY), 0, 1));
  const box = (colour: string, x: number, y: number, across: number, down: number): void => {
    context.fillStyle = colour;
    context.fillRect(x, CHART.top + y, across, down);
  };
  box(PALETTE.ink, 0, 0, width, CHART.height);
  box(PALETTE.dusk, 0, 8, width, 14);
  for (const wet of wetStretches) box(PALETTE.cobalt, xOf(wet.nearY), 8, xOf(wet.farY) - xOf(wet.nearY), 14);
  for (const { placement } of draft.entries) {
    const x = xOf(placement.y);
    if (placement.kind === 'passenger')
      box(PRIORITY_COLOURS[placement.priority], x - 3, isOnLeft(placement.x) ? 3 : 20, 6, 7);
    else box(placement.kind === 'coin' ? PALETTE.gold : PALETTE.cyan, x - 1, 13, 3, 4);
  }
}
