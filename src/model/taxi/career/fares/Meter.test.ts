import { describe, expect, test } from 'vitest';
import type { CareerWorld } from '../CareerWorld';
import type { PassengerKind } from '../kinds';
import {
  addFare,
  BOOST,
  BRAKE,
  COAST,
  crash,
  deliver,
  DRIVE,
  emptyRoad,
  hired,
  ofType,
  play,
  playUntil,
  shave,
  stopAt,
} from '../testing/drive';
import { BAY, CAB } from '../tuning';
import { PASSENGERS } from './passengers';

describe('a ride', () => {
  test('begins with a stop in the bay, and not by driving through it or stopping across the road', () => {
    const boards = (drive: (world: CareerWorld, from) => unknown) => {
      const world = emptyRoad();
      drive(world, addFare(world).from);
      return world.night.meter.ride !== null;
    };
    expect(boards(stopAt)).toBe(true);
    expect(boards((world) => play(world, 300, { x: 1, y: -1 }))).toBe(false);
    expect(boards((world, { y }) => stopAt(world, { x: CAB.minX, y }))).toBe(false);
  });

  test('is paid only at its own kerb', () => {
    const world = hired('commuter', emptyRoad(), 'left');
    const { meter } = world.night;
    stopAt(world, { x: CAB.maxX, y: meter.ride!.to.y });
    play(world, 30);
    expect(meter.cents).toBe(0);
    playUntil(world, () => meter.ride === null, { x: -1, y: 0 });
    expect(meter.cents).toBeGreaterThanOrEqual(2800);
  });

  test('pays the fare, the tip, the seconds left and a neat stop', () => {
    const world = hired();
    shave(world, 2);
    const receipt = deliver(world);
    expect(receipt).toEqual({
      fareCents: 2800,
      tipCents: 90,
      earlyCents: 420,
      neatCents: 500,
      totalCents: 3810,
    });
    expect(world.score).toBe(38.1);
    expect(deliver(hired(), BAY.reachPx / 2).neatCents).toBe(0);
  });

  test('ends unpaid when its clock runs out', () => {
    const world = hired();
    const { meter } = world.night;
    expect(ofType(play(world, meter.ride!.ticksLeft), 'walkedOut')).toHaveLength(1);
    expect([meter.ride, meter.cents]).toEqual([null, 0]);
  });

  test('is saved by reversing after a small overshoot', () => {
    const world = hired();
    const { meter } = world.night;
    stopAt(world, meter.ride!.to, 120);
    playUntil(world, () => world.night.cab.y > meter.ride!.to.y - BAY.reachPx, BRAKE);
    playUntil(world, () => meter.ride === null, DRIVE);
    expect(meter.cents).toBeGreaterThanOrEqual(2800);
  });

  test('goes on to the next stand for less after one missed stop, and ends unpaid after two', () => {
    const [once, twice] = [hired(), hired()];
    playUntil(once, () => once.night.meter.ride!.to.block === 7);
    expect(deliver(once).fareCents).toBe(1680);
    twice.night.meter.ride!.ticksLeft = 5000;
    const events = playUntil(twice, () => twice.night.meter.ride === null);
    expect([ofType(events, 'overshot').length, twice.night.meter.cents]).toEqual([1, 0]);
    expect(twice.night.cab.y).toBeGreaterThan(-8 * 640);
  });

  test('never pays below 0', () => {
    const world = hired('baker');
    for (let times = 0; times < 3; times++) crash(world);
    expect(deliver(world).totalCents).toBe(0);
  });
});

/** What a stretch of driving adds to a passenger's tip. */
function tipFor(passenger: PassengerKind, drive: (world: CareerWorld) => unknown) {
  const world = hired(passenger);
  const ride = world.night.meter.ride!;
  const before = ride.tipCents;
  drive(world);
  return ride.tipCents - before;
}

const boost = (world: CareerWorld) => play(world, 40, BOOST);
const bringsChaser = (passenger: PassengerKind) =>
  ofType(play(hired(passenger), 400, DRIVE), 'chaserAimed').length > 0;

const WANTS: Record<PassengerKind, [string, () => void]> = {
  commuter: [
    'tips a little for a close shave, and minds a crash',
    () => {
      expect([tipFor('commuter', shave), tipFor('commuter', crash), tipFor('commuter', boost)]).toEqual([
        45, -400, 0,
      ]);
    },
  ],
  hurried: [
    'allows less time, and pays for each second saved',
    () => {
      const [prompt, late] = [hired('hurried'), hired('hurried')];
      expect(prompt.night.meter.ride!.allowedTicks).toBeLessThan(hired().night.meter.ride!.allowedTicks);
      late.night.meter.ride!.ticksLeft -= 120;
      expect(deliver(prompt).totalCents - deliver(late).totalCents).toBe(700);
    },
  ],
  nervous: [
    'pays well, and docks for shaves and boost',
    () => {
      expect(deliver(hired('nervous')).fareCents).toBe(4900);
      expect([tipFor('nervous', shave), tipFor('nervous', boost)]).toEqual([-200, -300]);
    },
  ],
  thrillSeeker: [
    'pays little, and tips most for a shave',
    () => {
      expect([deliver(hired('thrillSeeker')).fareCents, tipFor('thrillSeeker', shave)]).toEqual([1800, 100]);
    },
  ],
  tourist: [
    'tips while the cab runs along a kerb',
    () => {
      expect(tipFor('tourist', (world) => play(world, 200, DRIVE))).toBe(0);
      expect(tipFor('tourist', (world) => play(world, 210, { x: 1, y: -1 }))).toBeGreaterThanOrEqual(9 * 85);
    },
  ],
  baker: [
    'docks for braking at speed, and not after rolling down',
    () => {
      const stop = (world: CareerWorld) => play(world, 30, BRAKE);
      expect(tipFor('baker', stop)).toBe(-400);
      expect(tipFor('baker', (world) => [play(world, 55, COAST), stop(world)])).toBe(0);
    },
  ],
  racer: [
    'tips for as long as the cab boosts',
    () => {
      expect([tipFor('racer', boost), tipFor('racer', (world) => play(world, 40, DRIVE))]).toEqual([340, 0]);
    },
  ],
  followed: [
    'brings chasers',
    () => {
      expect([bringsChaser('followed'), bringsChaser('commuter')]).toEqual([true, false]);
    },
  ],
  owner: [
    'brings chasers, and pays most for time',
    () => {
      expect(bringsChaser('owner')).toBe(true);
      const world = hired('owner');
      const { ride } = world.night.meter;
      const { earlyCents } = ofType(playUntilPaid(world), 'delivered')[0]!.receipt;
      expect(earlyCents).toBe(Math.floor(ride!.ticksLeft / 60) * 500);
      expect(world.night.meter.hasDeliveredOwner).toBe(true);
    },
  ],
};

/** Lifts the cab over the chasers, to just short of the drop-off. */
function playUntilPaid(world: CareerWorld) {
  const { cab, meter } = world.night;
  cab.y = meter.ride!.to.y + 250;
  return stopAt(world, meter.ride!.to);
}

test.each(Object.keys(PASSENGERS).map((kind) => [kind, ...WANTS[kind]]))('%s %s', (_kind, _wants, check) =>
  check(),
);

test('the baker feels hard braking on whichever tick it begins', () => {
  const docked = Array.from({ length: 20 }, (_, ticks) =>
    tipFor('baker', (world) => [play(world, ticks, DRIVE), play(world, 30, BRAKE)]),
  );
  expect(new Set(docked)).toEqual(new Set([-400]));
});
