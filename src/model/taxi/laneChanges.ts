import { leastBy } from '../core/leastBy';
import type { TrafficCar } from './objects/TrafficCar';
import type { Street } from './Street';
import { CAR_RADIUS_PX, LANE_CHANGE, ROAD } from './tuning';

const [LEFT_LANE, MIDDLE_LANE, RIGHT_LANE] = ROAD.lanesX;

/** Now and then a car signals for the next lane, if that has room. Call once a frame. */
export function changeLanes(street: Street): void {
  const { cars, random } = street;
  for (const car of cars) {
    if (!car.isSolid || car.laneChange !== null || !random.chance(LANE_CHANGE.oddsPerFrame)) continue;
    const lane = leastBy(ROAD.lanesX, (x) => Math.abs(x - car.x));
    const toX = lane === MIDDLE_LANE ? random.pick([LEFT_LANE, RIGHT_LANE]) : MIDDLE_LANE;
    if (hasRoom(car, toX, street)) car.signalFor(toX);
  }
}

function hasRoom(car: TrafficCar, toX: number, { actors }: Street): boolean {
  return actors.every(
    (other) =>
      other === car ||
      Math.abs(other.y - car.y) >= LANE_CHANGE.roomPx ||
      Math.abs(other.x - toX) >= 2 * CAR_RADIUS_PX,
  );
}
