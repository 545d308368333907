// What is coming: fares and the drop-off on the pavements, and dangers along the top of the road.
import { formatTicks } from '../../../../model/core/time';
import type { Bay } from '../../../../model/taxi/career/fares/Bay';
import { BAY, CAB, CROSSING, ROAD, SIGHT } from '../../../../model/taxi/career/tuning';
import { withOpacity } from '../../../core/canvas';
import { drawBar } from '../../../core/drawBar';
import { drawGlow } from '../../../core/glow';
import { PALETTE } from '../../../core/palette';
import { FONT, TINY_FONT } from '../../../core/PixelFont';
import { drawPlate } from '../../display/parts';
import { EDGES } from '../../layout';
import { itemSheet, trafficSheet } from '../../sheets';
import type { CareerDrawContext, SeenFare } from '../CareerDrawContext';
import { CAST, drawFace } from '../cast';
import { drawTrafficLight } from '../scenery/features';
import { dollars, metres } from './words';

const SIGN = { width: EDGES.leftKerb - EDGES.leftLots, height: 48 };
const CENTRED = { align: 'centre' } as const;
const OUTLINED = { align: 'centre', outline: PALETTE.ink } as const;
const NOTICE_PX = { crossing: 760, fork: 900 };
/** A fare's sign leaves the top of the screen to travel down just above them. */
const SIGN_LIFT_PX = 24 + SIGN.height;

export function drawSigns(drawContext: CareerDrawContext): void {
  const { meter, road } = drawContext.night;
  if (meter.ride !== null) drawDropOff(drawContext, meter.ride.to);
  else
    for (const side of ['left', 'right'])
      drawFares(
        drawContext,
        road.fares.filter(({ from }) => from.side === side),
      );
  drawWarnings(drawContext);
  drawGauges(drawContext);
}

function signX({ side }: Bay): number {
  return side === 'left' ? EDGES.leftLots : EDGES.rightKerb;
}

/** The nearest is lowest, as it is on the road. */
function drawFares({ context, night: { cab }, scroll }: CareerDrawContext, fares: readonly SeenFare[]): void {
  for (const [place, { passenger, from, to, cents }] of fares.slice(0, 2).toReversed().entries()) {
    const { colour } = CAST[passenger];
    const x = signX(from);
    const y = Math.max(3 + place * (SIGN.height + 2), from.y - scroll - SIGN_LIFT_PX);
    const middle = x + SIGN.width / 2;
    drawPlate(context, { x, y, ...SIGN }, colour);
    drawFace(context, passenger, x + 2, y + 2);
    TINY_FONT.draw(context, metres(cab.y - from.y), x + SIGN.width - 3, y + 8, { align: 'right' });
    FONT.draw(context, dollars(cents), middle, y + 20, { ...CENTRED, colour: PALETTE.gold });
    TINY_FONT.draw(context, CAST[passenger].name, middle, y + 31, { ...CENTRED, colour });
    const ride = metres(from.y - to.y);
    TINY_FONT.draw(context, to.side === 'left' ? `← ${ride}` : `${ride} →`, middle, y + 39, {
      ...CENTRED,
      colour: PALETTE.silver,
    });
  }
}

function drawDropOff({ context, night: { cab }, scroll }: CareerDrawContext, bay: Bay): void {
  if (bay.y > scroll) return;
  const x = signX(bay);
  drawGlow(context, PALETTE.lime, x + SIGN.width / 2, 24, 44, 0.7, 'source-over');
  drawPlate(context, { x, y: 3, ...SIGN }, PALETTE.lime);
  itemSheet.draw(context, 'flag', x + SIGN.width / 2 + 1, 21);
  FONT.draw(context, metres(cab.y - bay.y), x + SIGN.width / 2, 39, CENTRED);
}

function drawWarnings(drawContext: CareerDrawContext): void {
  const { context, night, scroll, blink } = drawContext;
  const { cab, road, traffic } = night;
  for (const obstacle of traffic.obstacles) {
    const nearY = obstacle.y + obstacle.length / 2;
    const aheadPx = cab.y - nearY;
    if (nearY > scroll || !obstacle.isSolid) continue;
    if (obstacle.kind === 'island' && aheadPx < NOTICE_PX.fork)
      drawFork(drawContext, obstacle.isCashOnLeft, aheadPx);
    else if (aheadPx > SIGHT.markedPx) continue;
    else if (obstacle.kind === 'works') itemSheet.draw(context, 'warning', obstacle.x, blink ? 11 : 12);
    else if (obstacle.speed < 0) itemSheet.draw(context, 'danger', obstacle.x, blink ? 11 : 12);
  }

  const crossing = road.crossings.find(
    ({ y }) => y + CROSSING.reachPx < scroll && cab.y - y < NOTICE_PX.crossing,
  );
  if (crossing === undefined) return;
  drawTrafficLight(context, crossing.light, ROAD.middleX, 17);
  TINY_FONT.draw(context, metres(cab.y - crossing.y), ROAD.middleX, 34, OUTLINED);
}

function drawFork({ context }: CareerDrawContext, isCashOnLeft: boolean, aheadPx: number): void {
  FONT.draw(context, 'FORK', ROAD.middleX, 5, { ...OUTLINED, colour: PALETTE.gold });
  TINY_FONT.draw(context, metres(aheadPx), ROAD.middleX, 16, OUTLINED);
  for (const way of [-1, 1]) {
    itemSheet.draw(context, 'arrow', ROAD.middleX + way * 26, 11, { degrees: way * 90, tint: PALETTE.gold });
    trafficSheet.draw(context, isCashOnLeft === way < 0 ? 'cash' : 'fuel', ROAD.middleX + way * 44, 11);
  }
}

/** Beside the cab, where the eyes are: the boost, and the way to the drop-off with its clock. */
function drawGauges({ context, night: { cab, meter }, cabAt, blink }: CareerDrawContext): void {
  const { x, y } = cabAt;
  withOpacity(context, 0.85, () =>
    drawBar(
      context,
      { x: x - 11, y: y + 23, width: 22, height: 2 },
      cab.fuelTicks / cab.spec.tankTicks,
      PALETTE.cyan,
    ),
  );
  if (meter.ride === null) return;

  const { to, ticksLeft } = meter.ride;
  const toGoPx = cab.y - to.y;
  const way = to.side === 'left' ? -1 : 1;
  const isLinedUp = Math.abs(cab.x - to.x) <= BAY.depthPx;
  const isPast = toGoPx < -BAY.reachPx;
  const isNear = toGoPx < ROAD.blockPx;
  const tint = isPast ? PALETTE.pink : PALETTE.lime;
  const at = x + way * (CAB.width + 6 + Number(isNear && blink));
  const degrees = isPast ? 180 : isLinedUp ? 0 : way * 90;
  withOpacity(context, isNear ? 1 : 0.75, () => {
    itemSheet.draw(context, 'arrow', at, y, { degrees, tint, halo: PALETTE.ink });
    TINY_FONT.draw(context, metres(toGoPx), at, y + 10, { ...OUTLINED, colour: tint });
    TINY_FONT.draw(context, formatTicks(ticksLeft), at, y + 18, OUTLINED);
  });
}
