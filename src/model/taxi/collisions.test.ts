import { describe, expect, test } from 'vitest';
import {
  addCar,
  addFireball,
  AT_KERB,
  DOWN,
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

const ON_FOOT = 'TAXI,620,400 DRIVER,480,600';
const marksIn = (world) => world.street.effects.map(({ kind }) => kind);

test('each thing has its radius, health and damage', () => {
  const world = quietRoad(`${AT_KERB} COIN,500,0 INVINCIBLE_POWER,500,0`);
  const { taxi, driver, passengers, pickups } = world.street;
  const figures = ({ radius, health, damage }: any) => [radius, health, damage].join();
  pickUp(world);
  expect(
    [taxi, addCar(world, 0, 0), addCar(world, 0, 0, 0, 'enemy'), addFireball(world, 0, 0)].map(figures),
  ).toEqual(['32,100,100', '32,100,50', '32,100,50', '10,,20']);
  expect([driver, ...passengers, ...pickups, world.meter.trip.flag].map(figures)).toEqual([
    '10,100,0',
    '10,100,0',
    '20,,',
    '20,,',
    '80,,',
  ]);
});

describe('a collision', () => {
  test('happens when centres are nearer than the two radii, and each side takes the damage of the other', () => {
    const world = quietRoad('TAXI,500,600');
    const car = addCar(world, 564, 600);
    play(world, 2);
    expect([world.street.taxi.health, car.health]).toEqual([100, 100]);
    play(world, 2, RIGHT);
    expect([world.street.taxi.health, car.health]).toEqual([50, 0]);
  });

  test('leaves each side safe for 200 frames', () => {
    const world = quietRoad('TAXI,500,600');
    const { taxi } = world.street;
    const shoot = () => {
      addFireball(world, taxi.x, taxi.y);
      play(world, 2);
      return taxi.health;
    };
    expect(shoot()).toBe(80);
    play(world, 196);
    expect([shoot(), shoot()]).toEqual([80, 60]);
  });

  test('parts cars by 1 a frame for 10 frames, and then each draws a new speed', () => {
    const world = quietRoad('TAXI,620,600');
    const cars = [addCar(world, 360, 300), addCar(world, 360, 350)];
    play(world, 10);
    expect(cars.map(({ y, health, pxPerFrame }) => [y, health, pxPerFrame])).toEqual([
      [291, 50, 0],
      [359, 50, 0],
    ]);
    play(world, 2);
    expect(cars.map(({ y, pxPerFrame }) => y + pxPerFrame)).toEqual([290, 360]);
    for (const { pxPerFrame } of cars) expect([2, 3, 4, 5]).toContain(pxPerFrame);
  });

  test('parts a person by 2 a frame for 10 frames', () => {
    const world = quietRoad(ON_FOOT);
    const car = addCar(world, 510, 600);
    play(world, 20);
    expect([world.street.driver.x, world.street.driver.health, car.health]).toEqual([460, 50, 100]);
  });

  test('with the taxi never harms its driver or a passenger', () => {
    const world = quietRoad('TAXI,500,600 DRIVER,470,600 PASSENGER,500,400,3,280,700,0');
    walkToTaxi(world);
    expect(play(world, 100, UP).map(({ type }) => type)).not.toContain('damaged');
  });

  test('cannot knock traffic on to the pavement', () => {
    const world = quietRoad('TAXI,620,600 PASSENGER,300,300,3,280,700,0');
    const car = addCar(world, 345, 300);
    addCar(world, 400, 300);
    play(world, 14);
    expect([car.x, world.street.passengers[0].health]).toEqual([342, 100]);
  });
});

describe('a fireball', () => {
  test('flies up the road at 7 a frame', () => {
    const world = quietRoad('TAXI,500,600');
    const fireball = addFireball(world, 360, 500);
    play(world, 10);
    expect(fireball.position).toEqual({ x: 360, y: 430 });
  });

  test('hurts any person or car for 20, but not its owner', () => {
    const world = quietRoad(`${ON_FOOT} PASSENGER,280,300,3,280,700,0`);
    const { taxi, driver, passengers } = world.street;
    const victims = [taxi, driver, ...passengers, addCar(world, 360, 100)];
    for (const { x, y } of victims) addFireball(world, x, y + 10);
    play(world, 2);
    expect([...victims.map(({ health }) => health), world.street.fireballs.length]).toEqual([
      80, 80, 80, 80, 0,
    ]);

    const enemy = addCar(world, 480, 200, 0, 'enemy');
    playUntil(world, () => world.street.fireballs.length > 0);
    play(world, 20);
    expect(enemy.health).toBe(100);
  });
});

describe('marks', () => {
  test('damage makes smoke and a wreck fire, each for 20 frames', () => {
    const world = quietRoad('TAXI,500,600');
    addCar(world, 500, 560);
    play(world, 20);
    expect(marksIn(world)).toEqual(['smoke', 'smoke', 'fire']);
    play(world, 2);
    expect(marksIn(world)).toEqual([]);
  });

  test('a death makes blood', () => {
    const world = quietRoad(ON_FOOT);
    world.street.driver.health = 50;
    addCar(world, 480, 620);
    play(world, 2);
    expect(marksIn(world)).toContain('blood');
  });

  test('a wreck collides with nothing', () => {
    const world = quietRoad('TAXI,500,600');
    addCar(world, 500, 400).health = 0;
    addFireball(world, 500, 500);
    expect(play(world, 60, UP)).toEqual([]);
    expect(world.street.fireballs).toHaveLength(1);
  });
});

describe('invincibility', () => {
  test('gives 1,000 frames without damage, and the taxi still deals it', () => {
    const world = quietRoad('TAXI,500,600 INVINCIBLE_POWER,500,600');
    const ram = () => {
      const car = addCar(world, 500, 560);
      play(world, 2);
      return [world.street.taxi.health, car.health];
    };
    play(world, 998);
    expect([ram(), ram()]).toEqual([
      [100, 0],
      [50, 0],
    ]);
  });

  test('and coins are collected by the driver on foot, but not by an empty taxi', () => {
    const world = quietRoad(`${ON_FOOT} INVINCIBLE_POWER,480,600 COIN,480,600 COIN,620,400`);
    const { driver, powers } = world.street;
    addCar(world, 480, 620);
    play(world, 2);
    expect([driver.health, powers.coin.isRunning, world.street.pickups.length]).toEqual([100, true, 1]);
  });

  test('as an assist also covers passengers', () => {
    const world = quietRoad(`${ON_FOOT} PASSENGER,280,300,3,280,700,0`);
    const { taxi, driver, passengers } = world.street;
    for (const { x, y } of [taxi, driver, ...passengers]) addFireball(world, x, y);
    expect(play(world, 2, { x: 0, y: 0, invincible: true })).toEqual([]);
  });
});

describe('a wrecked taxi', () => {
  test('throws the driver out at x - 50 and the passenger at x - 100', () => {
    const world = quietRoad('TAXI,648,600 PASSENGER,700,600,3,700,700,0');
    pickUp(world);
    wreckTaxi(world);
    const { driver, passengers } = world.street;
    // Both have had one frame on foot since, and the passenger has taken a step.
    expect([driver.x, passengers[0].x]).toEqual([598, 549]);
  });

  test('is replaced at x 360 or 620, y 200 to 400 on screen', () => {
    const places = Array.from({ length: 30 }, (_, seed) => {
      const world = quietRoad('TAXI,500,600', '', seed);
      play(world, 500, UP);
      wreckTaxi(world);
      return { x: world.street.taxi.x, y: world.street.taxi.y - world.street.camera.top };
    });
    expect(new Set(places.map(({ x }) => x))).toEqual(new Set([360, 620]));
    expect(places.filter(({ y }) => y < 200 || y > 400)).toEqual([]);
  });

  test('leaves the driver to walk in four directions at 1 a frame, and board within 10', () => {
    const world = quietRoad('TAXI,500,600 DRIVER,440,600');
    const { driver } = world.street;
    const walk = (frames, input) => {
      play(world, frames, input);
      return `${driver.x},${driver.y} ${driver.state}`;
    };
    expect([walk(10, UP), walk(10, LEFT), walk(20, { x: 1, y: 1 }), walk(2, DOWN), walk(2, UP)]).toEqual([
      '440,590 walking',
      '430,590 walking',
      '440,600 walking',
      '440,602 walking',
      '440,600 walking',
    ]);
    expect([walk(48, RIGHT), walk(2, RIGHT)]).toEqual(['488,600 walking', '500,600 driving']);
  });

  test('hands its trip and its powers on to the new one', () => {
    const world = quietRoad(`${AT_KERB} COIN,332,600`);
    pickUp(world);
    const { trip } = world.meter;
    wreckTaxi(world);
    expect(world.street.powers.coin.isRunning).toBe(true);
    walkToTaxi(world);
    expect([world.meter.currentTrip === trip, trip.priority, world.street.taxi.health]).toEqual([
      true,
      2,
      100,
    ]);
  });
});
