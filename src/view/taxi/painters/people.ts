import type { Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { TaxiWorld } from '../../../model/taxi/TaxiWorld';
import { drawGlow } from '../../core/glow';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import type { TaxiDrawContext } from '../TaxiDrawContext';
import { peopleSheet } from '../sheets';
import { hitStyle } from './hitStyle';

export type PassengerView = ReadOnly<TaxiWorld>['street']['passengers'][number];

const FOLK = ['dancer', 'clerk', 'student', 'granny'] as const;
/** A person's place is at their knees, so the picture's centre lies a little above it. */
const LIFT_PX = 6;
const STEP_TICKS = 7;

export function drawPassengers(drawContext: TaxiDrawContext): void {
  drawEach(drawContext, drawContext.world.street.passengers, (passenger, at) =>
    posePassenger(drawContext, passenger, at),
  );
}

export function drawDriver(drawContext: TaxiDrawContext): void {
  drawEach(drawContext, [drawContext.world.street.driver], (_, at) => poseDriver(drawContext, at));
}

/** A passenger's looks follow from where they wait. */
export function folkOf({ x, y }: Vector): (typeof FOLK)[number] {
  return FOLK[Math.floor(scatter(x, y) * FOLK.length)] ?? FOLK[0];
}

function drawEach<Person extends PassengerView | ReadOnly<TaxiWorld>['street']['driver']>(
  drawContext: TaxiDrawContext,
  people: readonly Person[],
  pose: (person: Person, at: Vector) => void,
): void {
  drawContext.eachInSight(people, (person, at) => {
    if (!person.isVisible) return;
    drawContext.context.fillStyle = `${PALETTE.ink}80`;
    drawContext.context.fillRect(at.x - 6, at.y + 5, 13, 3);
    if (person.health === 0) peopleSheet.draw(drawContext.context, 'fallen', at.x, at.y);
    else pose(person, at);
  });
}

function posePassenger(
  { context, world, ticks }: TaxiDrawContext,
  passenger: PassengerView,
  { x, y }: Vector,
): void {
  const { booking, state } = passenger;
  const who = folkOf(booking);
  const isMoving = passenger.x !== passenger.previousX || passenger.y !== passenger.previousY;
  const isWaving = state === 'waiting' && !isMoving;
  const flip = booking.x > world.street.taxi.x;
  const frame = isWaving ? ticks / 12 : isMoving ? ticks / STEP_TICKS : 0;

  if (passenger.isForHire) drawGlow(context, PALETTE.cream, x, y - LIFT_PX, 24, 0.55);
  peopleSheet.draw(context, isWaving ? `${who}Wave` : `${who}Walk`, x, y - LIFT_PX, {
    frame,
    flip,
    ...hitStyle(passenger),
  });
  if (world.street.weather.isRaining && booking.hasUmbrella) {
    peopleSheet.draw(
      context,
      booking.priority === 3 ? 'umbrellaBlue' : 'umbrella',
      x + (flip ? 1 : -1),
      y - LIFT_PX - 14,
    );
  } else if (passenger.isSoaked) {
    context.fillStyle = PALETTE.cyan;
    for (const side of [-1, 1])
      context.fillRect(x + side * (7 + (((ticks / 4) % 4) | 0)), y - 18 + (((ticks / 2) % 8) | 0), 1, 2);
  }
}

function poseDriver({ context, world, ticks }: TaxiDrawContext, { x, y }: Vector): void {
  const { driver, powers } = world.street;
  const stepX = driver.x - driver.previousX;
  const stepY = driver.y - driver.previousY;
  const sprite = stepX !== 0 ? 'driverRight' : stepY < 0 ? 'driverUp' : 'driverDown';
  const frame = stepX !== 0 || stepY !== 0 ? ticks / STEP_TICKS : 0;
  const isShielded = powers.invincibility.isRunning;

  drawGlow(context, isShielded ? PALETTE.cyan : PALETTE.gold, x, y - LIFT_PX, 24, 0.8);
  const style = isShielded ? { halo: PALETTE.ice } : hitStyle(driver);
  peopleSheet.draw(context, sprite, x, y - LIFT_PX, { frame, flip: stepX < 0, ...style });
}
