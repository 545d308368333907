import { lerp, type Vector } from '../../core/geometry';
import type { Immutable } from '../../core/ReadOnly';
import type { Booking } from '../routes/Route';
import { TAXI } from '../tuning';
import { countWhile, stopXFor } from './bestFares';
import { FRAMES_LOST } from './tuning';

/** A place up the road, in pixels from the start, and when the taxi is there. */
interface Call {
  readonly px: number;
  readonly frame: number;
}

export interface TimedRide {
  readonly booking: Booking;
  readonly startFrame: number;
  readonly endFrame: number;
}

const START: Call = { px: 0, frame: 0 };
const FLAT_OUT: Call = { px: TAXI.forwardPxPerFrame, frame: 1 };

/**
 * When a steady driver who takes these fares reaches each place. Rain falls by the clock, so this is what lays it on
 * the road. A ride's stops are spread along it, which gives each place one time and each time one place.
 */
export class Timetable implements Immutable {
  readonly immutable = true;
  readonly rides: readonly TimedRide[];
  private readonly calls: Call[] = [START];

  constructor(
    private readonly start: Vector,
    bookings: readonly Booking[],
    trafficPercent: number,
  ) {
    const framesLost = FRAMES_LOST.stopping + (FRAMES_LOST.traffic * trafficPercent) / 100;
    let { x } = start;
    const driveTo = (to: Vector, delay: number): number => {
      const last = this.calls.at(-1) ?? START;
      const px = Math.max(start.y - to.y, last.px + 1);
      const steering = Math.abs(stopXFor(to.x) - x) / TAXI.sidewaysPxPerFrame;
      const frame = last.frame + Math.max((px - last.px) / TAXI.forwardPxPerFrame, steering) + delay;
      x = stopXFor(to.x);
      this.calls.push({ px, frame });
      return frame;
    };
    this.rides = bookings.map((booking) => ({
      booking,
      startFrame: driveTo(booking, 0),
      endFrame: driveTo({ x: booking.endX, y: booking.y - booking.yDistance }, framesLost),
    }));
  }

  frameAt(y: number): number {
    return this.convert(this.start.y - y, 'px', 'frame');
  }

  yAt(frame: number): number {
    return this.start.y - this.convert(frame, 'frame', 'px');
  }

  private convert(value: number, from: keyof Call, to: keyof Call): number {
    const { calls } = this;
    const passed = countWhile(calls.length, (index) => (calls[index] ?? START)[from] <= value);
    const [last, next] = [calls[passed - 1], calls[passed]];
    if (last !== undefined && next !== undefined)
      return lerp(last[to], next[to], (value - last[from]) / (next[from] - last[from]));
    const end = last ?? START;
    return end[to] + ((value - end[from]) * FLAT_OUT[to]) / FLAT_OUT[from];
  }
}
