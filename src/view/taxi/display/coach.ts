import { CAMERA, FRAMES_PER_SECOND } from '../../../model/taxi/tuning';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import { ROAD_MIDDLE } from '../layout';
import type { TaxiDrawContext } from '../TaxiDrawContext';
import { drawPlate } from './parts';
import { stopsAhead } from './stopsAhead';

interface Advice {
  readonly text: string;
  readonly isUrgent?: boolean;
}

/** After this many fares, only trouble gets a word. */
const LESSON_FARES = 2;
const LESSON_FRAMES = 40 * FRAMES_PER_SECOND;
const STRAYING_PX = 40;
const Y = { low: 342, high: 44 };
const CLEARANCE_PX = 14;

/** One line that says what to do next. It lies under the taxi, or at the top when the taxi is in its place. */
export function drawAdvice(drawContext: TaxiDrawContext): void {
  const advice = drawContext.world.ending === null ? (troubleIn(drawContext) ?? lessonIn(drawContext)) : null;
  if (advice === null) return;
  const width = FONT.widthOf(advice.text) + 14;
  const edge = advice.isUrgent === true && drawContext.blink ? PALETTE.red : PALETTE.steel;
  const colour = advice.isUrgent === true ? PALETTE.pink : PALETTE.white;
  const { taxi, driver } = drawContext.world.street;
  const wouldHide = [taxi, driver].some((body) => drawContext.locate(body).y > Y.low - CLEARANCE_PX);
  const y = wouldHide ? Y.high : Y.low;
  drawPlate(drawContext.context, { x: Math.round(ROAD_MIDDLE - width / 2), y, width, height: 17 }, edge);
  FONT.draw(drawContext.context, advice.text, ROAD_MIDDLE, y + 5, { colour, align: 'centre' });
}

function troubleIn({ world: { street, meter } }: TaxiDrawContext): Advice | null {
  const { driver, taxi } = street;
  if (driver.state === 'waiting') return { text: 'WAIT FOR YOUR PASSENGER' };
  if (driver.state === 'walking') {
    const isStraying = driver.y < taxi.y - STRAYING_PX;
    return isStraying
      ? { text: 'TURN BACK, OR LOSE THE TAXI!', isUrgent: true }
      : { text: 'WALK TO THE TAXI' };
  }
  const flag = meter.currentTrip?.flag;
  return flag !== undefined && taxi.y < flag.y - flag.radius
    ? { text: 'PAST THE FLAG: STOP!', isUrgent: true }
    : null;
}

function lessonIn({ world, options }: TaxiDrawContext): Advice | null {
  const { taxi, stats } = world.street;
  if (stats.fares >= LESSON_FARES || world.clock.frame > LESSON_FRAMES) return null;
  const drive = options.labelFor('up');
  const [stop] = stopsAhead(world, CAMERA.markerPx);
  if (stop === undefined) return taxi.isDriving ? null : { text: `HOLD ${drive} TO FIND THE NEXT FARE` };
  if (stop.isInReach) return { text: taxi.isStopped ? 'WAIT FOR THEM TO GET IN' : 'LET GO TO STOP' };
  if (!stop.isLinedUp) return { text: `HOLD ${options.labelFor(stop.side)} TO PULL OVER` };
  return { text: `DRIVE ${drive} AND STOP IN THE ${stop.fare === null ? "FLAG'S " : ''}CIRCLE` };
}
