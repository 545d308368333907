import { distance, type Vector } from '../core/geometry';
import { FrameTimer } from './FrameTimer';
import { EnemyCar } from './objects/EnemyCar';
import { EnvironmentCar } from './objects/EnvironmentCar';
import type { Street } from './Street';
import { ROAD, TRAFFIC } from './tuning';

/** A car that is about to appear. */
interface Arrival {
  readonly kind: 'car' | 'enemy';
  readonly x: number;
  readonly edge: 'top' | 'bottom';
  readonly notice: FrameTimer;
}

/** Brings cars on to the road. */
export class Traffic {
  arrivals: Arrival[] = [];

  /** `density` multiplies the usual odds. */
  update(street: Street, density: number): void {
    if (street.random.chance(TRAFFIC.carOddsPerFrame * density)) this.announce('car', street);
    if (street.random.chance(TRAFFIC.enemyOddsPerFrame * density)) this.announce('enemy', street);

    for (const arrival of this.arrivals) {
      arrival.notice.advance();
      if (!arrival.notice.isRunning) admit(arrival, street);
    }
    this.arrivals = this.arrivals.filter(({ notice }) => notice.isRunning);
  }

  private announce(kind: Arrival['kind'], street: Street): void {
    const x = street.random.pick(ROAD.lanesX);
    const edge = street.random.chance(0.5) ? 'top' : 'bottom';
    this.arrivals.push({ kind, x, edge, notice: new FrameTimer(edge === 'top' ? 0 : TRAFFIC.noticeFrames) });

    const isThreat =
      edge === 'bottom' && !street.taxi.isDriving && Math.abs(x - street.player.x) < TRAFFIC.closeShavePx;
    if (isThreat) street.emit({ type: 'carAnnounced', position: { x, y: street.camera.bottom } });
  }
}

/** A car that finds no room stays away. */
function admit({ kind, x, edge }: Arrival, street: Street): void {
  const { camera, random } = street;
  const place = {
    x,
    y: edge === 'top' ? camera.top - TRAFFIC.offScreenPx : camera.bottom + TRAFFIC.offScreenPx,
  };
  if (!hasRoomAt(place, street)) return;
  street.addCar(kind === 'car' ? new EnvironmentCar(place, random) : new EnemyCar(place, random));
}

export function hasRoomAt(place: Vector, street: Street): boolean {
  const { actors, cars, wreckedTaxis, fireballs, pickups } = street;
  return [...actors, ...cars, ...wreckedTaxis, ...fireballs, ...pickups].every(
    (thing) => distance(thing, place) >= TRAFFIC.clearancePx,
  );
}

/** Counts the cars that the taxi has just overtaken by a hair. Call once a tick. */
export function noteCloseShaves(street: Street): void {
  const { taxi } = street;
  if (!taxi.isDriving || taxi.safety.isRunning) return;
  for (const car of street.cars) {
    const isOvertaken = car.isSolid && car.previousY < taxi.previousY && car.y >= taxi.y;
    if (!isOvertaken || Math.abs(car.x - taxi.x) >= TRAFFIC.closeShavePx) continue;
    street.stats.countCloseShave();
    street.emit({ type: 'closeShave', position: car.position });
  }
}
