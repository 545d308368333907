import type { Vector } from '../core/geometry';
import { Taxi } from './objects/Taxi';
import type { Street } from './Street';
import { hasRoomAt } from './Traffic';
import { COLLISION, WRECK } from './tuning';

const TRIES_FOR_ROOM = 8;

/** Throws out whoever was in the wrecked taxi, and delivers a new one up the road. */
export function replaceTaxi(street: Street): void {
  const { taxi: wreck, driver } = street;
  const rider = street.passengers.find(({ state }) => state === 'riding');
  if (driver.state !== 'walking') driver.throwOut({ x: wreck.x - WRECK.driverThrownPx, y: wreck.y });
  rider?.throwOut({ x: wreck.x - WRECK.passengerThrownPx, y: wreck.y });

  // Wrecks are given no more ticks, so this one must not be left between two places.
  wreck.beginTick();
  street.addWreck(wreck);
  street.setTaxi(new Taxi(placeForTaxi(street)));
  street.taxi.safety.restart(COLLISION.safeFrames);
  street.emit({ type: 'taxiDelivered', position: street.taxi.position });
}

function placeForTaxi(street: Street): Vector {
  const { random, camera } = street;
  const { min, max } = WRECK.newTaxiScreenY;
  for (let tries = 1; ; tries++) {
    const place = { x: random.pick(WRECK.newTaxiX), y: camera.top + random.integer(min, max) };
    if (tries === TRIES_FOR_ROOM || hasRoomAt(place, street)) return place;
  }
}
