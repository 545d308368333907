import { CAMERA, FRAMES_PER_SECOND } from '../../../model/taxi/tuning';
import { PALETTE } from '../../core/palette';
import type { TaxiDrawContext } from '../TaxiDrawContext';
import { drawNote } from './parts';
import { stopsAhead } from './stopsAhead';

interface Advice {
  readonly text: string;
  readonly isUrgent?: boolean;
}

/** After this many fares, only trouble gets a word. */
const LESSON_FARES = 2;
const LESSON_FRAMES = 40 * FRAMES_PER_SECOND;
const STRAYING_PX = 40;
const FOOT = { x: 3, y: 300 };

/** A few words that say what to do next. They lie over the buildings, level with the taxi. */
export function drawAdvice(drawContext: TaxiDrawContext): void {
  const advice = drawContext.world.ending === null ? (troubleIn(drawContext) ?? lessonIn(drawContext)) : null;
  if (advice === null) return;
  const edge = advice.isUrgent === true && drawContext.blink ? PALETTE.red : PALETTE.gold;
  drawNote(
    drawContext.context,
    advice.text,
    FOOT,
    advice.isUrgent === true ? PALETTE.pink : PALETTE.white,
    edge,
  );
}

function troubleIn({ world: { street, meter, mode } }: TaxiDrawContext): Advice | null {
  const { driver, taxi } = street;
  if (driver.state === 'waiting') return { text: 'WAIT FOR YOUR PASSENGER' };
  if (driver.state === 'walking') {
    const isStraying = driver.y < taxi.y - STRAYING_PX;
    return isStraying
      ? { text: 'TURN BACK, OR LOSE THE TAXI!', isUrgent: true }
      : { text: 'WALK TO THE TAXI' };
  }
  const flag = meter.currentTrip?.flag;
  if (
    flag !== undefined &&
    mode.paysAtKerbOnly &&
    taxi.y < flag.y + flag.radius &&
    Math.abs(taxi.x - flag.x) > flag.radius
  )
    return { text: 'NO PAY HERE: CROSS TO THE FLAG!', isUrgent: true };
  return flag !== undefined && taxi.y < flag.y - flag.radius
    ? { text: 'PAST THE FLAG: STOP!', isUrgent: true }
    : null;
}

function lessonIn({ world, options }: TaxiDrawContext): Advice | null {
  const { taxi, stats } = world.street;
  if (options.isInEvent === true || stats.fares >= LESSON_FARES || world.clock.frame > LESSON_FRAMES)
    return null;
  const drive = options.labelFor('up');
  const [stop] = stopsAhead(world, CAMERA.markerPx);
  if (stop === undefined) return taxi.isDriving ? null : { text: `HOLD ${drive} TO FIND THE NEXT FARE` };
  if (stop.isInReach) return { text: taxi.isStopped ? 'WAIT FOR THEM TO GET IN' : 'LET GO TO STOP' };
  if (!stop.isLinedUp) return { text: `HOLD ${options.labelFor(stop.side)} TO PULL OVER` };
  return { text: `DRIVE ${drive} AND STOP IN THE ${stop.fare === null ? "FLAG'S " : ''}CIRCLE` };
}
