// Words: the passenger's, the lessons of the first night, and how a night begins and ends.
import { secondsToTicks } from '../../../../model/core/time';
import { BAY, ROAD } from '../../../../model/taxi/career/tuning';
import { withOpacity } from '../../../core/canvas';
import { PALETTE } from '../../../core/palette';
import { banner, GOLD } from '../../display/banners';
import { drawNote } from '../../display/parts';
import { trafficSheet } from '../../sheets';
import type { CareerDrawContext } from '../CareerDrawContext';
import { CAST } from '../cast';
import type { Remark } from '../Chatter';
import { COMBO_PLATE, RIDE_PLATE } from './Dashboard';
import { dollars } from './words';

const OPENING = { ticks: secondsToTicks(4), fadeTicks: 30, foot: { x: RIDE_PLATE.x, y: 170 } };
const LESSON_FARES = 2;
const ALARM = [PALETTE.pink, PALETTE.red];

export function drawRemark({ context }: CareerDrawContext, { passenger, text }: Remark): void {
  const { x, y } = RIDE_PLATE;
  const { colour } = CAST[passenger];
  drawNote(context, text, { x, y: y - 5 }, PALETTE.white, colour);
  context.fillStyle = colour;
  for (let row = 0; row < 4; row++) context.fillRect(x + 16 + row, y - 5 + row, 7 - 2 * row, 1);
}

export function drawAdvice(drawContext: CareerDrawContext): void {
  const { context, night, world } = drawContext;
  if (drawContext.options.isInEvent === true) return;
  const advice = troubleIn(drawContext) ?? lessonIn(drawContext);
  if (advice !== null)
    drawNote(context, advice, { x: COMBO_PLATE.x, y: COMBO_PLATE.y - 4 }, PALETTE.cream, PALETTE.gold);
  if (world.phaseTicks >= OPENING.ticks) return;
  withOpacity(context, (OPENING.ticks - world.phaseTicks) / OPENING.fadeTicks, () =>
    drawNote(
      context,
      `${night.plan.name}: make ${dollars(night.rentCents)} by closing time`,
      OPENING.foot,
      PALETTE.gold,
      PALETTE.gold,
    ),
  );
}

function troubleIn({
  night: { cab, meter, stage, traffic },
  world,
  options,
}: CareerDrawContext): string | null {
  if (cab.state === 'towed') return 'The tow truck is coming';
  if (stage === 'lastFare' && meter.ride === null) return 'Rent paid! Pick up Mags at the right kerb';
  if (options.isWatched === true) return null;
  if (meter.ride !== null && cab.y < meter.ride.to.y - BAY.reachPx)
    return `Too far! Hold ${options.labelFor('brake')} to reverse`;
  const isNewToChasers = world.stats.chasersShaken < 2 && traffic.chaser?.isSolid === true;
  return isNewToChasers ? 'When he flashes, brake or boost!' : null;
}

function lessonIn({ night: { cab, meter, number, road }, world, options }: CareerDrawContext): string | null {
  if (number > 1 || world.stats.fares >= LESSON_FARES || options.isWatched === true) return null;
  if (cab.furthestY === 0) return `Hold ${options.labelFor('up')} to drive`;
  const [bay] = (meter.ride === null ? road.fares.map(({ from }) => from) : [meter.ride.to])
    .filter(({ y }) => y < cab.y + BAY.reachPx && cab.y - y < ROAD.blockPx)
    .toSorted((a, b) => Math.abs(a.x - cab.x) - Math.abs(b.x - cab.x));
  if (bay !== undefined) {
    const name = `the ${meter.ride === null ? 'yellow' : 'green'} bay`;
    return Math.abs(cab.x - bay.x) > BAY.depthPx
      ? `Steer ${options.labelFor(bay.side)} to ${name}`
      : `Brake with ${options.labelFor('brake')} in ${name}`;
  }
  return meter.combo < 2 ? 'Skim past cars for tips and boost' : `Hold ${options.labelFor('boost')} to boost`;
}

/** Over the road, once nothing there can do harm. */
export function drawVerdict({ context, night, world }: CareerDrawContext): void {
  const { meter, rentCents, stage, hasRent } = night;
  if (stage === 'passed') {
    banner(
      context,
      130,
      world.next.number === night.number ? 'PAID IN FULL' : 'RENT PAID',
      `${dollars(Math.max(0, meter.cents - rentCents))} TO KEEP`,
      GOLD,
    );
    const stars = world.stars.at(-1) ?? 0;
    for (let star = 0; star < stars && world.phaseTicks > 20 * star; star++)
      trafficSheet.draw(context, 'star', ROAD.middleX + (star - (stars - 1) / 2) * 18, 122, {
        halo: PALETTE.cream,
      });
  } else if (stage === 'failed') {
    const isOut = world.retriesLeft === 0;
    banner(
      context,
      130,
      isOut ? 'REPOSSESSED' : 'NOT TONIGHT',
      hasRent ? 'MAGS MISSED HER PLANE' : `${dollars(rentCents - meter.cents)} SHORT OF THE RENT`,
      ALARM,
    );
  } else {
    banner(context, 130, 'OFF DUTY', 'YOU ENDED THE RUN', ALARM);
  }
}
