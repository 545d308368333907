import type { Pilot } from '../core/GameRules';
import { clamp, distance, type Vector } from '../core/geometry';
import { inputToward, ticksUntilHit } from './foresight';
import type { TaxiInput } from './TaxiInput';
import type { TaxiWorld } from './TaxiWorld';
import { CAMERA, CAR_RADIUS_PX, POWERS, TAXI, TRAFFIC, TRIP } from './tuning';

/** Between the two lanes that lie furthest apart, where traffic passes on both sides. */
const CRUISING_X = 550;
const SWERVES_PX = [40, -40, 80, -80, 130, -130];
const FAR_PX = 2000;
/** It stops this far inside a passenger's or a flag's reach, so that a knock does not put it outside. */
const MARGIN_PX = 15;

/** Heads for the next fare, flag or power that a player could see, and swerves or waits when that would end in a crash. */
export class Autopilot implements Pilot<TaxiWorld, TaxiInput> {
  decide(world: TaxiWorld): TaxiInput {
    const { player, driver, taxi } = world.street;
    const goal = player === driver ? taxi.position : drivingGoal(world);

    return inputToward(player, safestGoal(world, goal), player === driver);
  }
}

/** The goal itself, or a way out if heading for it would end in a crash. */
export function safestGoal(world: TaxiWorld, goal: Vector): Vector {
  const { player } = world.street;
  let best = { goal, ticks: ticksUntilHit(world, goal) };
  if (best.ticks === Infinity) return goal;

  for (const option of waysOut(player, goal, player.health <= TRAFFIC.damage)) {
    const ticks = ticksUntilHit(world, option);
    if (ticks === Infinity) return option;
    if (ticks > best.ticks) best = { goal: option, ticks };
  }
  return best.goal;
}

function drivingGoal({ street, meter }: TaxiWorld): Vector {
  const { taxi, passengers, pickups, camera } = street;
  const trip = meter.currentTrip;
  if (trip !== null) return stopFor(taxi, trip.flag, TRIP.flagRadiusPx);

  const fare = passengers.find(
    (passenger) =>
      passenger.isForHire &&
      taxi.y - passenger.y <= CAMERA.markerPx &&
      distance(passenger, { x: kerbFor(passenger), y: Math.min(taxi.y, passenger.y) }) <= TRIP.hailingPx,
  );
  const power = pickups.find(({ x, y }) => {
    const sidewaysFrames = (Math.abs(x - taxi.x) - CAR_RADIUS_PX - POWERS.radiusPx) / TAXI.sidewaysPxPerFrame;
    const isInTime = sidewaysFrames < (taxi.y - y) / TAXI.forwardPxPerFrame;
    return y >= camera.top && y < taxi.y && isInTime && y > (fare?.y ?? -Infinity);
  });
  if (power !== undefined) return { x: kerbFor(power), y: taxi.y - FAR_PX };
  return fare === undefined ? { x: CRUISING_X, y: taxi.y - FAR_PX } : stopFor(taxi, fare, TRIP.hailingPx);
}

function kerbFor({ x }: Vector): number {
  return clamp(x, TAXI.minX, TAXI.maxX);
}

export function stopFor(taxi: Vector, target: Vector, reachPx: number): Vector {
  if (distance(taxi, target) <= reachPx - MARGIN_PX) return { x: taxi.x, y: taxi.y };
  return { x: kerbFor(target), y: Math.min(taxi.y, target.y) };
}

/** In order of preference: swerve, wait, and wait to one side. Only to save its skin does it run on past a fare. */
function waysOut(player: Vector, goal: Vector, isDesperate: boolean): Vector[] {
  const side = Math.sign(goal.x - player.x) || 1;
  const xs = [player.x, ...SWERVES_PX.map((swerve) => player.x + side * swerve)];
  const ys = isDesperate ? [goal.y, player.y, player.y - FAR_PX] : [goal.y, player.y];
  return ys.flatMap((y) => xs.map((x) => ({ x, y })));
}
