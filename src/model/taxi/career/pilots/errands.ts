// Where a driver is going, and what for.
import { leastBy } from '../../../core/leastBy';
import { gapAlong } from '../Body';
import type { Bay } from '../fares/Bay';
import type { Fare } from '../fares/Fare';
import { PASSENGERS } from '../fares/passengers';
import type { Night } from '../Night';
import type { Obstacle } from '../traffic/Obstacle';
import { BAY, ROAD } from '../tuning';

const SHAVES_PER_BLOCK = 1.5;
/** A pixel across the road is reckoned to take as long as this many along it. */
const CROSSING_COST = 1.5;
/** Forks are signposted from this far. */
const FORK_NOTICE_PX = 600;

/** The drop-off, or else the fare that pays best for the road that it takes. */
export function nextBay(night: Night): Bay | undefined {
  const { cab, meter, road } = night;
  const costOf = ({ passenger, from, to, cents }: Fare): number => {
    const tipCents = Math.max(0, PASSENGERS[passenger].tips.shave ?? 0) * meter.multiplier * SHAVES_PER_BLOCK;
    const pay = cents / PASSENGERS[passenger].patienceShare + tipCents * (to.block - from.block);
    return (cab.y - to.y + Math.abs(cab.x - from.x) * CROSSING_COST) / pay;
  };
  if (meter.ride !== null) return isCutOff(meter.ride.to, night) ? undefined : meter.ride.to;
  return leastBy(
    road.fares.filter(({ from }) => isInReach(from, night)),
    costOf,
  )?.from;
}

/** The hedge that runs past a bay, if the cab is at it or will be soon. */
export function islandBefore(bay: Bay, { cab, traffic }: Night): Obstacle | undefined {
  return traffic.obstacles.find(
    (island) =>
      island.kind === 'island' &&
      Math.abs(island.y - bay.y) < island.length / 2 &&
      gapAlong(island, cab) < FORK_NOTICE_PX,
  );
}

function isCutOff(bay: Bay, night: Night): boolean {
  const { cab } = night;
  const island = islandBefore(bay, night);
  return island !== undefined && gapAlong(island, cab) < 0 && cab.x < ROAD.middleX !== bay.x < ROAD.middleX;
}

function isInReach(bay: Bay, night: Night): boolean {
  const { cab } = night;
  const neededPx = (Math.abs(cab.x - bay.x) * Math.max(0, cab.speed)) / cab.spec.steering / 2;
  return !isCutOff(bay, night) && cab.y - bay.y + BAY.reachPx > neededPx;
}
