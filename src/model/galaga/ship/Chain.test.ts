import { expect, test } from 'vitest';
import { createFighter } from '../fighters/createFighter';
import { GalagaWorld } from '../GalagaWorld';
import { formed, ofKind, only, play, SAFE, shoot, worthOf } from '../testing/play';
import { capture, dummy, range, tap } from '../testing/voyages';
import { CHAIN } from '../tuning';

const killMany = (world: GalagaWorld, count: number) =>
  Array.from({ length: count }, () => worthOf(world, dummy(world)));
const multiplierOf = ({ ship }: GalagaWorld) => ship.player.chain.multiplier;

test('each seven kills raise it by one, as far as eight', () => {
  const paid = killMany(range(), 70);
  expect([0, 6, 7, 14, 48, 49, 69].map((kill) => paid[kill])).toEqual([50, 50, 100, 150, 350, 400, 400]);
});

test('a kill at close range pays double', () => {
  const world = range();
  expect(worthOf(world, dummy(world, { y: 200 }))).toBe(100);
});

test('a miss wears it down, and a hit on armour does not', () => {
  const world = range();
  killMany(world, 7);
  const veteran = dummy(world, { armour: 5 });
  tap(world);
  expect(multiplierOf(world)).toBe(2);
  veteran.vanish();
  tap(world);
  expect(multiplierOf(world)).toBe(1);
});

test('it fades while there is something to shoot, and keeps while there is not', () => {
  const world = range();
  killMany(world, 21);
  play(world, 600);
  expect(multiplierOf(world)).toBe(4);
  dummy(world);
  play(world, 2 * CHAIN.holdTicks);
  expect(multiplierOf(world)).toBe(2);
});

test('drones and one’s own captured ship add nothing to the score, the chain or the foundry', () => {
  const world = range(['foundry']);
  capture(world);
  expect(worthOf(world, world.field.captive!)).toBe(0);
  for (let kill = 0; kill < 70; kill++) {
    const drone = createFighter('blue', null, { bounty: 0 });
    drone.jumpTo({ x: 30, y: 150 });
    world.field.addFighter(drone);
    shoot(world, drone);
  }
  expect(world.field.stats.fightersDestroyed).toBe(71);
  expect([world.score, world.ship.player.chain.links, world.ship.bombsLeft]).toEqual([0, 0, 1]);
});

test('Caravan has it and Arcade does not', () => {
  const eighthKill = (mode: string) => {
    const world = formed(1, mode);
    const resting = ofKind(world, 'blue').filter(({ isFlying }) => !isFlying);
    return resting.slice(0, 8).map((fighter) => worthOf(world, fighter))[7];
  };
  expect([eighthKill('caravan'), eighthKill('arcade')]).toEqual([100, 50]);
});

test('Caravan sends half as many waves again as Arcade in its first twenty seconds, or more', () => {
  const wavesIn = (mode: string) => only(play(new GalagaWorld(1, mode), 1200, SAFE), 'waveEntered').length;
  expect(wavesIn('caravan')).toBeGreaterThanOrEqual(1.5 * wavesIn('arcade'));
});
