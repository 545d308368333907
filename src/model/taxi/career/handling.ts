// How a cab answers its controls. The pilots try their plans out with the same sums.
import { clamp, lerp } from '../../core/geometry';
import type { TaxiInput } from '../TaxiInput';
import type { CabSpec } from './kinds';
import { CAB, WATER } from './tuning';

export interface Motion {
  x: number;
  y: number;
  /** Up the road. */
  speed: number;
  /** To the right. */
  drift: number;
  /** How long the brake has been held at rest. */
  heldTicks: number;
}

export type Pedal = 'boost' | 'drive' | 'coast' | 'brake';

export type Surface = 'dry' | 'wet' | 'flooded';

/** The brake beats everything. */
export function pedalOf({ y, boost }: TaxiInput, canBoost: boolean): Pedal {
  if (y > 0) return 'brake';
  if (boost === true && canBoost) return 'boost';
  return y < 0 ? 'drive' : 'coast';
}

/** A tick's move along the road. */
export function roll(motion: Motion, pedal: Pedal, spec: CabSpec, surface: Surface): void {
  motion.heldTicks = pedal === 'brake' && motion.speed <= 0 ? motion.heldTicks + 1 : 0;
  motion.speed = speedAfter(motion, pedal, spec, spec.wading > 0 ? 'dry' : surface);
  motion.y -= motion.speed;
}

/** A tick's move across it. `wheel` runs from -1, left, to 1. */
export function steer(motion: Motion, wheel: number, spec: CabSpec, surface: Surface): void {
  const reach = lerp(CAB.steeringAtRest, 1, Math.min(1, Math.abs(motion.speed) / CAB.fullSteeringSpeed));
  motion.drift = approach(motion.drift, wheel * spec.steering * reach, biteOf(spec, surface));
  const x = motion.x + motion.drift;
  motion.x = clamp(x, CAB.minX, CAB.maxX);
  if (motion.x !== x) motion.drift = 0;
}

/** The sideways speed that the tyres can add or shed in a tick. */
export function biteOf({ steering, wading }: CabSpec, surface: Surface): number {
  const bite = steering * CAB.steeringBite;
  if (surface === 'dry' || wading > 0) return bite;
  return bite * (surface === 'wet' ? WATER.rainGrip : WATER.grip);
}

export function approach(value: number, target: number, step: number): number {
  return value + clamp(target - value, -step, step);
}

function speedAfter({ speed, heldTicks }: Motion, pedal: Pedal, spec: CabSpec, surface: Surface): number {
  if (pedal === 'boost') return approach(speed, spec.topSpeed + spec.boostSpeed, CAB.boostGain);
  if (heldTicks > CAB.reverseAfterTicks) return approach(speed, -CAB.reverseSpeed, spec.acceleration);
  if (pedal === 'brake' || speed < 0)
    return approach(speed, 0, spec.braking * (surface === 'dry' ? 1 : WATER.rainGrip));

  const most = surface === 'flooded' ? WATER.topSpeed : spec.topSpeed;
  if (speed > most) return approach(speed, most, CAB.overspeedLoss);
  if (pedal === 'coast') return approach(speed, 0, CAB.coastingLoss);
  return approach(
    speed,
    most,
    spec.acceleration * lerp(CAB.pull.atRest, CAB.pull.flatOut, speed / spec.topSpeed),
  );
}
