import {
  add,
  cross,
  distance,
  dot,
  length,
  rotate,
  sineOf,
  subtract,
  unit,
  type Vector,
} from '../core/geometry';
import { leastBy } from '../core/leastBy';
import type { Gunner } from './Gunner';
import { AIM_ASSIST, AUTO_AIM, GRENADE } from './tuning';
import type { Aim } from './ZombieInput';

/** What there is to aim at, and from where it is seen. */
export interface Outlook {
  readonly camera: Vector;
  readonly zombies: readonly Vector[];
}

interface Sighting {
  readonly heading: Vector;
  readonly reachPx: number;
}

/** Null if the aim points nowhere. The pointer is exact; a direction is drawn to the nearest zombie close to it. */
export function aimOf(aim: Aim, player: Gunner, { camera, zombies }: Outlook): Sighting | null {
  if (aim.by === 'auto') return autoAim(player, zombies);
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

/** The gun swings round to the nearest zombie in range, or with none to the way that the player walks. */
function autoAim(player: Gunner, zombies: readonly Vector[]): Sighting | null {
  const nearest = leastBy(zombies, (zombie) => distance(zombie, player));
  const hasTarget = nearest !== undefined && distance(nearest, player) <= AUTO_AIM.rangePx;
  const stride = { x: player.x - player.previousX, y: player.y - player.previousY };
  const wanted = sightingOf(hasTarget ? subtract(nearest, player) : stride);
  return (
    wanted && {
      heading: turned(player.heading, wanted.heading, AUTO_AIM.degreesPerTick),
      reachPx: hasTarget ? wanted.reachPx : GRENADE.lobPx,
    }
  );
}

/** One tick of a turn from one heading to another. */
export function turned(from: Vector, to: Vector, degreesPerTick: number): Vector {
  if (dot(from, to) >= sineOf(90 - degreesPerTick)) return to;
  return unit(rotate(from, cross(from, to) < 0 ? -degreesPerTick : degreesPerTick));
}

function sightingOf(offset: Vector): Sighting | null {
  const reachPx = length(offset);
  return reachPx === 0 ? null : { heading: unit(offset), reachPx };
}
