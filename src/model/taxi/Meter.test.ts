import { describe, expect, test } from 'vitest';
import {
  AT_KERB,
  drive,
  LEFT,
  pickUp,
  play,
  playUntil,
  quietRoad,
  RIGHT,
  UP,
  walkToTaxi,
  wreckTaxi,
} from './testing/play';

function payFor(objects: string, ridePx: number, weather = '') {
  const world = quietRoad(objects, weather);
  pickUp(world);
  drive(world, ridePx);
  return world.score;
}

describe('pick-up', () => {
  test('a waiting passenger shows priority and fare', () => {
    const [passenger] = quietRoad('TAXI,500,600 PASSENGER,280,100,2,280,700,0').street.passengers;
    expect([passenger.priority, passenger.fareCents]).toEqual([2, 9000]);
  });

  test('a passenger walks at 1 a frame to a taxi that stops within 100, and boards', () => {
    const world = quietRoad('TAXI,380,600 PASSENGER,280,600,3,280,700,0');
    const [passenger] = world.street.passengers;
    play(world, 2);
    const { x } = passenger;
    play(world, 20);
    expect(passenger.x - x).toBeCloseTo(20);
    pickUp(world);
    expect([passenger.state, passenger.isVisible]).toEqual(['riding', false]);
  });

  test.each([
    ['101 away', 'TAXI,381,600', { x: 0, y: 0 }],
    ['driving past', 'TAXI,332,700', UP],
    ['with no driver', 'TAXI,332,600 DRIVER,500,600', { x: 0, y: 0 }],
  ])('nobody walks to a taxi that is %s', (_, taxi, input) => {
    const world = quietRoad(`${taxi} PASSENGER,280,600,3,280,700,0`);
    expect(play(world, 200, input).map(({ type }) => type)).not.toContain('hailed');
  });

  test('steering against the kerb still counts as a stop', () => {
    const world = quietRoad(AT_KERB);
    play(world, 60, LEFT);
    expect(world.meter.currentTrip).not.toBeNull();
  });

  test('only the nearest boards, and a full taxi takes nobody else', () => {
    const world = quietRoad(`${AT_KERB} PASSENGER,280,560,1,280,900,0`);
    play(world, 400);
    expect(world.street.passengers.map(({ state }) => state)).toEqual(['riding', 'waiting']);
  });

  test('someone left standing in the road goes back to the pavement', () => {
    const world = quietRoad('TAXI,370,600 PASSENGER,280,600,3,280,700,0');
    const [passenger] = world.street.passengers;
    play(world, 50);
    expect(drive(world, 300).map(({ type }) => type)).toContain('passengerMissed');
    expect(passenger.x).toBe(280);
  });

  test("the flag appears at endX, yDistance up from the passenger's starting y", () => {
    const world = quietRoad('TAXI,332,600 PASSENGER,280,550,2,700,700,0');
    pickUp(world);
    expect(world.meter.trip.flag.position).toEqual({ x: 700, y: -150 });
  });
});

describe('drop-off', () => {
  test('a stop short of the flag and over 80 from it ends nothing', () =>
    expect(payFor(AT_KERB, 630)).toBe(0));

  test('a stop within 80 of the flag pays in full, before it or past it', () => {
    expect([payFor(AT_KERB, 640), payFor(AT_KERB, 760)]).toEqual([80, 80]);
  });

  test('the passenger walks to the flag, which then goes', () => {
    const world = quietRoad(AT_KERB);
    const [passenger] = world.street.passengers;
    pickUp(world);
    drive(world, 660);
    expect([passenger.isVisible, passenger.flag]).toEqual([true, world.meter.trip.flag]);
    playUntil(world, () => world.street.passengers.length === 0);
    expect(passenger.position).toEqual({ x: 280, y: -100 });
  });
});

describe('the fare', () => {
  test.each([
    [1, 120],
    [2, 90],
    [3, 80],
  ])('for 700 px at priority %i is %i', (priority, fare) => {
    expect(payFor(`TAXI,332,600 PASSENGER,280,600,${priority},280,700,0`, 700)).toBe(fare);
  });

  test('stopping past the flag and over 80 from it costs 0.05 of the overshoot in y', () => {
    expect(payFor(AT_KERB, 770)).toBe(76.5);
    expect(payFor('TAXI,332,600 PASSENGER,280,600,3,700,700,0', 710)).toBe(79.5);
  });

  test('a trip never pays below 0', () => expect(payFor(AT_KERB, 3000)).toBe(0));

  test('money is exact', () => {
    // 10.1 + 10.2 is 20.299999999999997 in floating point.
    const world = quietRoad('TAXI,332,600 PASSENGER,280,600,3,280,1,0 PASSENGER,280,600,3,280,2,0');
    play(world, 200);
    expect(world.score).toBe(20.3);
  });
});

describe('a coin', () => {
  const SHORT_TRIP = 'TAXI,332,600 PASSENGER,280,600,3,280,150,0';

  test('150 px at priority 3 pays 25, and 35 with a coin', () => {
    expect([payFor(SHORT_TRIP, 150), payFor(`${SHORT_TRIP} COIN,332,600`, 150)]).toEqual([25, 35]);
  });

  test('moves the current passenger one priority, once a trip, and never past 1', () => {
    expect(payFor(`${AT_KERB} COIN,332,400 COIN,332,200`, 700)).toBe(90);
    expect(payFor('TAXI,332,600 PASSENGER,280,600,1,280,700,0 COIN,332,400', 700)).toBe(120);
  });

  test('lasts 500 frames, and a new one restarts the timer', () => {
    const world = quietRoad('TAXI,500,600 COIN,500,600 COIN,500,540');
    const { coin } = world.street.powers;
    play(world, 300);
    expect(coin.framesLeft).toBe(201);
    play(world, 2, UP);
    expect(coin.framesLeft).toBe(500);
    play(world, 498);
    expect(coin.isRunning).toBe(true);
    play(world, 2);
    expect(coin.isRunning).toBe(false);
  });

  test('does nothing for a passenger who boards after it has run out', () => {
    const world = quietRoad('TAXI,332,600 COIN,332,600 PASSENGER,280,300,3,280,150,0');
    play(world, 500);
    drive(world, 300);
    pickUp(world);
    expect(world.meter.trip.priority).toBe(3);
  });
});

describe('rain', () => {
  test('makes a passenger with no umbrella priority 1, until it ends', () => {
    const world = quietRoad(
      'TAXI,500,600 PASSENGER,280,100,3,280,700,0 PASSENGER,280,0,3,280,700,1',
      'RAINING,10,20',
    );
    const after = (frames: number) => {
      play(world, frames);
      return world.street.passengers.map(({ priority }) => priority).join();
    };
    expect([after(10), after(2), after(8), after(2)]).toEqual(['3,3', '1,3', '1,3', '3,3']);
  });

  test('counts as it is at the drop-off, and cannot change a fare once paid', () => {
    expect(payFor(AT_KERB, 700, 'RAINING,0,100')).toBe(80);
    const world = quietRoad(AT_KERB, 'RAINING,100,200');
    pickUp(world);
    drive(world, 700);
    play(world, 40);
    expect([world.street.weather.isRaining, world.score, world.meter.trip.fareCents]).toEqual([
      false,
      120,
      12_000,
    ]);
  });
});

test('the whole chain: pick up, get wrecked, walk to the new taxi together, finish the trip, be paid', () => {
  const world = quietRoad('TAXI,332,600 PASSENGER,280,600,2,280,1000,1');
  const [passenger] = world.street.passengers;
  pickUp(world);
  const wreck = wreckTaxi(world);
  expect(passenger.state).toBe('following');

  walkToTaxi(world);
  const { taxi } = world.street;
  expect([taxi === wreck, passenger.state, world.street.camera.bottom - taxi.y > 100]).toEqual([
    false,
    'riding',
    true,
  ]);
  playUntil(world, () => taxi.x === 332, taxi.x > 332 ? LEFT : RIGHT);
  playUntil(world, () => taxi.y <= -400, UP);
  play(world, 2);
  expect([world.score, world.street.stats.rescuedFares]).toEqual([120, 1]);
});
