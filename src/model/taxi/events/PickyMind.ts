import { clamp, type Vector } from '../../core/geometry';
import type { Hands, Mind } from '../../core/standIns/Mind';
import { safestGoal, stopFor } from '../Autopilot';
import { inputToward } from '../foresight';
import type { TaxiInput } from '../TaxiInput';
import type { TaxiWorld } from '../TaxiWorld';
import { CAMERA, FRAMES_PER_TICK, PERSON, TAXI, TRIP } from '../tuning';

const PLAN_TICKS = 14;
const STOP_ERROR_PX = 20;
/** Nearer than the reach of a passenger or a flag, to allow for letting go late. */
const REACH_PX = 75;

/** Drives a shift, and stops only for those with no umbrella. It allows for where the taxi is already bound. */
export class PickyMind implements Mind<TaxiWorld, TaxiInput> {
  think(world: TaxiWorld, hands: Hands<TaxiInput>): readonly TaxiInput[] {
    const { player, driver, taxi } = world.street;
    const isOnFoot = player === driver;
    let at = hands.pending.reduce((from, input) => moved(from, input, isOnFoot), player.position);
    const goal = safestGoal(world, isOnFoot ? taxi.position : nextStop(world, at, hands));
    return Array.from({ length: PLAN_TICKS }, () => {
      const input = inputToward(at, goal, isOnFoot);
      at = moved(at, input, isOnFoot);
      return input;
    });
  }
}

function nextStop({ street, meter }: TaxiWorld, at: Vector, hands: Hands<TaxiInput>): Vector {
  const stop =
    meter.currentTrip?.flag ??
    street.passengers.find(
      ({ isForHire, booking, y }) =>
        isForHire && !booking.hasUmbrella && at.y - y <= CAMERA.markerPx && y - at.y < TRIP.flagRadiusPx,
    );
  if (stop === undefined) return { x: TAXI.start.x, y: at.y - CAMERA.markerPx };
  return stopFor(at, { x: stop.x, y: hands.misjudge(stop.y, STOP_ERROR_PX) }, REACH_PX);
}

function moved({ x, y }: Vector, input: TaxiInput, isOnFoot: boolean): Vector {
  const stepPx = PERSON.pxPerFrame * FRAMES_PER_TICK;
  if (isOnFoot) return { x: x + input.x * stepPx, y: y + input.y * stepPx };
  return {
    x: clamp(x + input.x * TAXI.sidewaysPxPerFrame * FRAMES_PER_TICK, TAXI.minX, TAXI.maxX),
    y: y + Math.min(0, input.y) * TAXI.forwardPxPerFrame * FRAMES_PER_TICK,
  };
}
