import { Random } from '../../../core/Random';
import type { Difficulty } from '../../../core/RunOptions';
import type { TaxiInput } from '../../TaxiInput';
import type { CareerEvent } from '../CareerEvent';
import { CareerWorld } from '../CareerWorld';
import { bayAt, type Bay } from '../fares/Bay';
import { fareOf } from '../fares/Fare';
import type { PartId } from '../garage/parts';
import type { PassengerKind, Side, VehicleKind } from '../kinds';
import { planOf, type NightPlan } from '../nights';
import { Vehicle } from '../traffic/Vehicle';
import { CAB, ROAD } from '../tuning';

export const COAST = { x: 0, y: 0 };
export const DRIVE = { x: 0, y: -1 };
export const BRAKE = { x: 0, y: 1 };
export const BOOST = { ...DRIVE, boost: true };

const NEVER = 1e9;

/** What empties any night's road. */
export const NOTHING = { gapPx: NEVER, restlessTicks: NEVER, features: ['clear'], passengers: [] } as const;

/** One night as it is shipped, but for the changes. */
export function night(
  number: number,
  changes: Partial<NightPlan> = {},
  seed = 1,
  parts: PartId[] = [],
  difficulty: Difficulty = 'normal',
) {
  return new CareerWorld(seed, difficulty, { number, plan: { ...planOf(number), ...changes }, parts });
}

/** A road with nothing on it but what the test puts there. */
export function emptyRoad(parts: PartId[] = [], changes: Partial<NightPlan> = {}, number = 1) {
  const world = night(number, { ...NOTHING, ...changes }, 1, parts);
  world.night.traffic.obstacles = world.night.traffic.obstacles.filter((each) => !(each instanceof Vehicle));
  return world;
}

export function play(world: CareerWorld, ticks: number, input: TaxiInput = COAST): CareerEvent[] {
  return Array.from({ length: ticks }, () => world.step(input)).flat();
}

export function playUntil(world: CareerWorld, isDone: () => boolean, input: TaxiInput = DRIVE) {
  const events: CareerEvent[] = [];
  for (let tick = 0; !isDone(); tick++) {
    if (tick > 20_000 || world.outcome !== 'playing') throw new Error('It never happened.');
    events.push(...world.step(input));
  }
  return events;
}

export function ofType<Type extends CareerEvent['type']>(events: CareerEvent[], type: Type) {
  return events.filter((event): event is CareerEvent & { type: Type } => event.type === type);
}

export function atFullSpeed(world: CareerWorld) {
  const { cab } = world.night;
  playUntil(world, () => cab.speed >= cab.spec.topSpeed);
  return world;
}

/** Ahead of the cab, with this much daylight to its left. Below 0 they are in line. */
export function addVehicle(
  { night: { cab, traffic } }: CareerWorld,
  gapPx: number,
  kind: VehicleKind = 'saloon',
  heading: 1 | -1 = 1,
  aheadPx = 80,
) {
  const vehicle = new Vehicle(kind, 1, cab.y - aheadPx, heading, new Random(1));
  vehicle.x = cab.x - (CAB.width + vehicle.width) / 2 - gapPx;
  traffic.obstacles.push(vehicle);
  return vehicle;
}

/** Drives past a new vehicle, or into it, and then takes it away. */
export function pass(
  world: CareerWorld,
  gapPx: number,
  input: TaxiInput = DRIVE,
  kind?: VehicleKind,
  heading?: 1 | -1,
) {
  const vehicle = addVehicle(world, gapPx, kind, heading);
  const events = playUntil(world, () => vehicle.isSpent, input);
  vehicle.isGone = true;
  return events;
}

export function shave(world: CareerWorld, times = 1) {
  return Array.from({ length: times }, () => pass(world, 8)).flat();
}

/** At full speed, once the last crash has worn off. */
export function crash(world: CareerWorld) {
  playUntil(world, () => world.night.cab.canCrash);
  return pass(atFullSpeed(world), -20);
}

/** Makes for a bay's kerb, and brakes so as to stop this far past its middle. */
export function stopAt(world: CareerWorld, { x, y }: Pick<Bay, 'x' | 'y'>, pastPx = 0) {
  const { cab } = world.night;
  const stoppingPx = () => cab.speed ** 2 / (2 * cab.spec.braking);
  return [
    ...playUntil(world, () => cab.y - stoppingPx() <= y - pastPx, { x: Math.sign(x - ROAD.middleX), y: -1 }),
    ...playUntil(world, () => cab.speed <= 0, BRAKE),
  ];
}

/** Someone at the right kerb of the first stand, who wants to go five blocks. */
export function addFare(
  { night: { road } }: CareerWorld,
  passenger: PassengerKind = 'commuter',
  side: Side = 'right',
) {
  const fare = fareOf(passenger, bayAt(1, 'right'), 5, side, 1);
  road.fares = [fare];
  return fare;
}

/** Fetches that passenger, and comes back to the middle of the road at full speed. */
export function hired(passenger: PassengerKind = 'commuter', world = emptyRoad(), side: Side = 'right') {
  stopAt(world, addFare(world, passenger, side).from);
  playUntil(world, () => world.night.cab.x < 280, { x: -1, y: -1 });
  return atFullSpeed(world);
}

export function deliver(world: CareerWorld, pastPx = 0) {
  return ofType(stopAt(world, world.night.meter.ride!.to, pastPx), 'delivered')[0]!.receipt;
}

/** Brings closing time forward to now, with these takings, and waits for what follows. */
export function closeWith(world: CareerWorld, cents: number) {
  Object.assign(world.night, { ticksLeft: 1 }).meter.cents = cents;
  const events = play(world, 1);
  return [...events, ...playUntil(world, () => world.phase !== 'closing' || world.ending !== null, COAST)];
}

/** A career at the start of this night, with every rent before it just met. */
export function careerAt(number: number, world = new CareerWorld(1, 'normal')) {
  while (world.night.number < number) {
    closeWith(world, world.night.rentCents);
    world.step({ ...COAST, proceed: true });
  }
  return world;
}

/** Takes the traffic and the fares off a career's road, for the rest of this night. */
export function clearRoad(world: CareerWorld) {
  const { road, traffic } = world.night;
  Object.assign(road, {
    plan: { ...road.plan, ...NOTHING },
    fares: [],
    floods: [],
    crossings: [],
    pickups: [],
  });
  traffic.obstacles = [];
  return world;
}
