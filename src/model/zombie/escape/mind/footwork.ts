import { directionTo, distance, dot, scale, unit, ZERO, type Vector } from '../../../core/geometry';
import { leastBy } from '../../../core/leastBy';
import { PLAYER } from '../../tuning';
import type { FloorPlan } from '../places/FloorPlan';
import { ROLL } from '../tuning';
import { gapTo } from '../undead/Zone';
import type { Goal } from './goalOf';
import type { Glance } from './Glance';

/** The eight ways that keys can go, and standing still. */
const KEYS: readonly Vector[] = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));
/** The moments of a walk at which it is judged. */
const WALK_TICKS = [7, 15, 26];
const CARES_WITHIN_PX = 55;
const ZONE_MARGIN_PX = 14;
/** Being touched is worth a fear of about 1 at each moment. */
const FEAR = { ofZone: 2.5, ofWall: 0.12, toRoll: 1.6 };

export interface Step {
  readonly move: Vector;
  readonly roll: boolean;
}

/** The way that keeps furthest from harm while getting on with the errand; and a roll, if no walk is safe. */
export function footwork(glance: Glance, goal: Goal, plan: FloorPlan, canRoll: boolean): Step {
  const { me, pxPerTick } = glance;
  const way = directionTo(me, plan.waypoint(me, goal.place));
  const walks = KEYS.map((move) => {
    const heading = unit(move);
    let [place, fear, ticks] = [me, 0, 0];
    for (const moment of WALK_TICKS) {
      place = walked(place, heading, pxPerTick * (moment - ticks), plan);
      ticks = moment;
      fear += fearAt(place, moment, glance);
    }
    const strayed = scale(directionTo(me, place), Math.min(1, distance(me, place) / (pxPerTick * ticks)));
    const stopped = dot(heading, heading) - dot(strayed, heading);
    return { move, fear, cost: fear + FEAR.ofWall * stopped - goal.pull * dot(strayed, way) };
  });
  const best = leastBy(walks, ({ cost }) => cost) ?? { move: ZERO, fear: 0 };
  if (!canRoll || best.fear < FEAR.toRoll) return { move: best.move, roll: false };

  const fearAfterRoll = (move: Vector): number =>
    WALK_TICKS.length * fearAt(walked(me, unit(move), ROLL.pxPerTick * ROLL.ticks, plan), ROLL.ticks, glance);
  const dive = leastBy(KEYS.slice(1), fearAfterRoll) ?? best.move;
  return fearAfterRoll(dive) < best.fear ? { move: dive, roll: true } : { move: best.move, roll: false };
}

/** Where a walk ends, sliding along any wall that it meets. */
export function walked(from: Vector, heading: Vector, lengthPx: number, plan: FloorPlan): Vector {
  const strides = Math.ceil(lengthPx / 8);
  const strideX = (heading.x * lengthPx) / strides;
  const strideY = (heading.y * lengthPx) / strides;
  let place = from;
  for (let stride = 0; stride < strides; stride++) {
    const next = { x: place.x + strideX, y: place.y + strideY };
    place = plan.isOpenAt(next.x, next.y) ? next : plan.settled(next, place);
  }
  return place;
}

function fearAt(place: Vector, ticks: number, { threats, zones }: Glance): number {
  const { x, y } = place;
  let fear = 0;
  for (const threat of threats) {
    const gap =
      Math.sqrt((threat.x - x) * (threat.x - x) + (threat.y - y) * (threat.y - y)) -
      threat.radiusPx -
      PLAYER.radiusPx -
      threat.pxPerTick * ticks;
    const closeness = Math.max(0, 1 - gap / CARES_WITHIN_PX);
    fear += gap <= 0 ? 1 - gap / 20 : 0.5 * closeness * closeness * closeness * closeness;
  }
  for (const zone of zones) {
    const gap = gapTo(zone, place);
    if (gap < ZONE_MARGIN_PX) fear += (FEAR.ofZone * ticks * (0.6 + (ZONE_MARGIN_PX - gap) / 40)) / 26;
  }
  return fear;
}
