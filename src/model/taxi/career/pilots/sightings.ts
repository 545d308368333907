// What a driver makes of the traffic: only what is on the screen or marked at its edge, and never quite exactly.
import type { Vector } from '../../../core/geometry';
import type { Hands } from '../../../core/standIns/Mind';
import type { TaxiInput } from '../../TaxiInput';
import type { Box } from '../Body';
import type { Night } from '../Night';
import { Chaser } from '../traffic/Chaser';
import type { Obstacle } from '../traffic/Obstacle';
import { Vehicle } from '../traffic/Vehicle';
import { CAB, CHASER, PICKUPS, SIGHT } from '../tuning';

export interface Sighting extends Box {
  readonly speed: number;
  readonly drift: number;
  /** It is a danger only from this many ticks on. */
  readonly fromTick: number;
  /** A bull bar would throw it aside. */
  readonly isLight?: boolean;
  readonly role: 'solid' | 'shavable' | 'prize' | 'water';
}

const ERROR = { acrossPx: 4, alongPx: 10, speed: 0.25 };
/** How far a vehicle that signals is taken to reach into the next lane, and from how soon. */
const SIGNAL = { reachPx: 30, sparePx: 0, fromTick: 18 };
const LUNGE = { reachPx: CHASER.lungeSpeed * CHASER.lungeTicks, sparePx: 14, fromTick: 26 };
const PRIZE_PX = 2 * PICKUPS.reachPx - CAB.width;

export function sightingsIn({ cab, traffic, road }: Night, hands: Hands<TaxiInput>): Sighting[] {
  const isWithin = ({ y }: Vector, length: number, aheadPx: number): boolean =>
    cab.y - y - length / 2 < aheadPx && y - cab.y - length / 2 < SIGHT.behindPx;
  const sightings: Sighting[] = [];
  for (const obstacle of traffic.obstacles) {
    const isMarked = obstacle.speed < 0 || obstacle.kind === 'works' || obstacle.kind === 'island';
    if (!obstacle.isSolid || !isWithin(obstacle, obstacle.length, isMarked ? SIGHT.markedPx : SIGHT.aheadPx))
      continue;
    const seen = sightingOf(obstacle, hands);
    const threat = threatOf(obstacle, seen);
    sightings.push(seen);
    if (threat !== null) sightings.push(threat);
  }
  for (const { x, y } of road.pickups) {
    if (isWithin({ x, y }, 0, SIGHT.aheadPx))
      sightings.push(still({ x, y, width: PRIZE_PX, length: 0 }, 'prize'));
  }
  for (const flood of road.floods) {
    if (cab.spec.wading === 0 && isWithin(flood, flood.length, SIGHT.aheadPx))
      sightings.push(still(flood, 'water'));
  }
  return sightings;
}

function still({ x, y, width, length }: Box, role: Sighting['role']): Sighting {
  return { x, y, width, length, speed: 0, drift: 0, fromTick: 0, role };
}

function sightingOf(obstacle: Obstacle, hands: Hands<TaxiInput>): Sighting {
  return {
    x: hands.misjudge(obstacle.x, ERROR.acrossPx),
    y: hands.misjudge(obstacle.y, ERROR.alongPx),
    width: obstacle.width,
    length: obstacle.length,
    speed: obstacle.speed === 0 ? 0 : hands.misjudge(obstacle.speed, ERROR.speed),
    drift: obstacle instanceof Chaser ? 0 : obstacle.drift,
    fromTick: 0,
    isLight: !obstacle.isHeavy,
    role: obstacle.isSpent ? 'solid' : 'shavable',
  };
}

/** The road that it has said it is about to take. */
function threatOf(obstacle: Obstacle, seen: Sighting): Sighting | null {
  if (obstacle instanceof Vehicle && obstacle.signal !== 0 && obstacle.drift === 0)
    return reaching(seen, obstacle.signal, SIGNAL);
  return obstacle instanceof Chaser && obstacle.state === 'aiming'
    ? reaching(seen, -obstacle.side, LUNGE)
    : null;
}

function reaching(
  { x, y, width, length, speed }: Sighting,
  way: number,
  { reachPx, sparePx, fromTick }: typeof SIGNAL,
): Sighting {
  return {
    x: x + (way * reachPx) / 2,
    y,
    width: width + reachPx,
    length: length + sparePx,
    speed,
    drift: 0,
    fromTick,
    role: 'solid',
  };
}
