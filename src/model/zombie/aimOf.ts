import { add, distance, dot, length, sineOf, subtract, unit, type Vector } from '../core/geometry';
import type { Surroundings } from './Surroundings';
import { AIM_ASSIST, GRENADE } from './tuning';
import type { Aim } from './ZombieInput';

interface Sighting {
  readonly heading: Vector;
  readonly reachPx: number;
}

/** Null if the aim points nowhere. The pointer is exact; a direction is drawn to the nearest zombie close to it. */
export function aimOf(aim: Aim, { player, camera, zombies }: Surroundings): Sighting | null {
  if (aim.by === 'pointer') return sightingOf(subtract(add(camera, aim), player));
  if (length(aim) === 0) return null;

  const heading = unit(aim);
  const leastCosine = sineOf(90 - (aim.by === 'keys' ? AIM_ASSIST.keysDegrees : AIM_ASSIST.stickDegrees));
  let nearest: Sighting | null = null;
  for (const zombie of zombies) {
    if (distance(zombie, player) >= (nearest?.reachPx ?? AIM_ASSIST.rangePx)) continue;
    const sighting = sightingOf(subtract(zombie, player));
    if (sighting !== null && dot(sighting.heading, heading) >= leastCosine) nearest = sighting;
  }
  return nearest ?? { heading, reachPx: GRENADE.lobPx };
}

function sightingOf(offset: Vector): Sighting | null {
  const reachPx = length(offset);
  return reachPx === 0 ? null : { heading: unit(offset), reachPx };
}
