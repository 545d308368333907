// One thing that a driver might do for the next moment, and the controls that do it.
import type { TaxiInput } from '../../TaxiInput';
import type { Motion, Pedal } from '../handling';
import type { CabSpec } from '../kinds';
import { CAB, RIDE } from '../tuning';

export type Pace = 'boost' | 'full' | 'follow' | 'halt';

export interface Manoeuvre {
  /** The line across the road to make for. */
  readonly x: number;
  readonly pace: Pace;
}

export interface Stop {
  readonly y: number;
  /** With something aboard that hard braking would spoil. */
  readonly isGentle: boolean;
}

const FOLLOWING_SPEED = 1.6;
/** The share of the brakes that it counts on, which leaves some for a wet road. */
const BRAKING_SHARE = 0.7;
const NEAR_ENOUGH_PX = 3;
const OVERSHOT_PX = 30;
const PEDAL_AXIS: Readonly<Record<Pedal, number>> = { boost: -1, drive: -1, coast: 0, brake: 1 };

export function inputOf(wheel: number, pedal: Pedal): TaxiInput {
  return { x: wheel, y: PEDAL_AXIS[pedal], ...(pedal === 'boost' && { boost: true }) };
}

/** It lets go early enough to slide on to the line. `bite` is the tyres' grip. */
export function wheelFor({ x, drift }: Motion, lineX: number, bite: number): number {
  const offPx = lineX - x - (drift * Math.abs(drift)) / (2 * bite);
  return Math.abs(offPx) < NEAR_ENOUGH_PX ? 0 : Math.sign(offPx);
}

export function pedalFor({ y, speed }: Motion, pace: Pace, stop: Stop | null, spec: CabSpec): Pedal {
  if (stop !== null && y < stop.y - OVERSHOT_PX) return 'brake';
  const most = pace === 'halt' ? 0 : pace === 'follow' ? FOLLOWING_SPEED : Infinity;
  const wanted = stop === null ? most : Math.min(most, speedToStop(y - stop.y, stop, spec));
  if (pace === 'boost' && wanted > spec.topSpeed + spec.boostSpeed) return 'boost';
  if (speed < wanted - spec.acceleration) return 'drive';
  const mayBrake = stop?.isGentle !== true || speed <= RIDE.hardBrakingSpeed || speed > wanted + 1;
  return speed > wanted && mayBrake ? 'brake' : 'coast';
}

/** The fastest from which it can still stop in that distance. */
function speedToStop(roomPx: number, { isGentle }: Stop, { braking }: CabSpec): number {
  const squared = 2 * braking * BRAKING_SHARE * Math.max(0, roomPx);
  const hard = RIDE.hardBrakingSpeed * RIDE.hardBrakingSpeed;
  if (!isGentle || squared < hard) return Math.sqrt(squared);
  return Math.sqrt(hard + ((squared - hard) * CAB.coastingLoss) / braking);
}
