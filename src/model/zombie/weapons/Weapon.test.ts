import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance, rotate } from '../../core/geometry';
import { GUN_KINDS } from '../kinds';
import { aimAt, holding, only, play, put, quiet, SAFE, step, until } from '../testing/play';
import { ZombieWorld } from '../ZombieWorld';

const FIRE = { fire: true };

/** Fires one bullet, however long the gun takes over it, and gives it. */
function fireOnce(world, controls = {}) {
  while (only(step(world, { ...FIRE, ...controls }), 'shotFired').length === 0);
  return world.arena.bullets.at(-1);
}

function degreesOff(gun) {
  const shots = only(play(holding(gun), 200, FIRE), 'shotFired');
  return shots.map(({ heading }) => (Math.asin(heading.y) * 180) / Math.PI);
}

describe('choosing a gun', () => {
  test('the pistol and the machine gun are owned from the start, and the others work only once bought', () => {
    const world = new ZombieWorld(1, 'survival');
    const inHandAfter = (gun) => (step(world, { gun }), world.player.arsenal.inHand.kind);
    expect(GUN_KINDS.map(inHandAfter)).toEqual([
      'pistol',
      'machineGun',
      'machineGun',
      'machineGun',
      'machineGun',
    ]);
    expect(step(world, { gun: 'laser' })).toEqual([{ type: 'gunNotOwned', gun: 'laser' }]);
  });

  test('next and previous go round the guns that are owned', () => {
    const world = holding('laser');
    const inHandAfter = (gun) => (step(world, { gun }), world.player.arsenal.inHand.kind);
    expect(['next', 'next', 'next', 'previous', 'previous', 'previous'].map(inHandAfter)).toEqual([
      'pistol',
      'machineGun',
      'laser',
      'machineGun',
      'pistol',
      'laser',
    ]);
  });

  test('swapping away and back does not hurry a reload', () => {
    const world = holding('sniper');
    step(world, FIRE);
    step(world, { gun: 'pistol' });
    expect(only(play(world, 48, { ...FIRE, gun: 'sniper' }), 'shotFired')).toEqual([]);
    expect(world.player.arsenal.inHand.gauge).toBeCloseTo(1 / 50);
  });
});

describe('each gun has its own rate of fire, damage and spread', () => {
  test.each([
    ['pistol', 2, 3.5],
    ['machineGun', 1, 9],
    ['sniper', 14, 1.2],
    ['laser', 3, 10],
    ['minigun', 2, 25],
  ])('the %s does %d damage, %d times a second', (gun, damage, rate) => {
    const world = holding(gun);
    fireOnce(world);
    const shotTicks = Array.from({ length: 160 }, (_, tick) =>
      only(step(world, FIRE), 'shotFired').map(() => tick + 1),
    ).flat();
    expect((60 * shotTicks.length) / shotTicks.at(-1) / rate).toBeCloseTo(1, 1);

    const range = holding(gun);
    const boss = put(range, 'bigBoss', 70);
    fireOnce(range);
    play(range, 6);
    expect(130 - boss.health).toBe(damage);
  });

  test('the machine gun scatters a little, the minigun more, and the others not at all', () => {
    const widest = (gun) => Math.round(Math.max(...degreesOff(gun).map(Math.abs)));
    expect(GUN_KINDS.map(widest)).toEqual([0, 5, 0, 0, 8]);
  });

  test('the sniper has the fastest bullet, 15 px a tick', () => {
    const speeds = GUN_KINDS.map((gun) => {
      const world = holding(gun);
      const bullet = fireOnce(world);
      const before = bullet.position;
      step(world);
      return Math.round(distance(before, bullet));
    });
    expect(speeds[2]).toBe(15);
    expect(speeds.filter((speed) => speed >= 15)).toHaveLength(1);
  });

  test('the pistol pushes a zombie back, the sniper much further, and the laser not at all', () => {
    const [laser, pistol, sniper] = ['laser', 'pistol', 'sniper'].map((gun) => {
      const world = holding(gun);
      const zombie = put(world, 'normal', 80);
      zombie.health = 99;
      fireOnce(world);
      play(world, 39);
      return Math.round(zombie.x - (80 - 40 * 0.8));
    });
    expect([laser, pistol, sniper].map(Math.abs)).toEqual([0, 10, 48]);
  });

  test('the laser overheats, and fires again only when cold; short bursts never overheat it', () => {
    const world = holding('laser');
    const laser = world.player.arsenal.inHand;
    expect(until(world, () => laser.isOverheated, FIRE) / 60).toBeCloseTo(4, 0);
    expect(play(world, 90, FIRE)).toEqual([]);
    expect(step(world, FIRE).map(({ type }) => type)).toEqual(['cooled', 'shotFired']);

    const bursts = Array.from({ length: 20 }, () => [...play(world, 60, FIRE), ...play(world, 45)]).flat();
    expect(only(bursts, 'overheated')).toEqual([]);
  });

  test('the minigun spins up before it fires, and slows the player while it spins', () => {
    const world = holding('minigun');
    const stride = (controls) => {
      const { x } = world.player;
      step(world, { ...controls, move: { x: 1, y: 0 } });
      return world.player.x - x;
    };
    expect(stride({})).toBe(2);
    expect(play(world, 35, FIRE)).toEqual([]);
    expect(only(play(world, 2, FIRE), 'shotFired')).toHaveLength(1);
    expect(stride(FIRE)).toBeCloseTo(1.1);
    play(world, 31);
    expect(stride({})).toBeCloseTo(2);
  });
});

describe('a bullet', () => {
  test('appears at the muzzle, 25 px out', () => {
    const world = quiet();
    const bullet = fireOnce(world, aimAt(world, { x: -30, y: 40 }));
    expect([bullet.x, bullet.y, bullet.previousX]).toEqual([
      expect.closeTo(-15),
      expect.closeTo(20),
      bullet.x,
    ]);
  });

  test('ends at the edge', () => {
    const world = quiet();
    const bullet = fireOnce(world);
    until(world, () => world.arena.bullets.length === 0);
    expect(bullet.x).toBeGreaterThan(240);
    expect(bullet.previousX).toBeLessThanOrEqual(240);
  });

  test('ends at the first enemy in its way, which the sight line stops at too', () => {
    const world = holding('sniper');
    const [far, near] = [put(world, 'normal', 116), put(world, 'normal', 100)];
    expect(world.arena.clearShotsPx).toEqual([90]);
    fireOnce(world);
    play(world, 20);
    expect([near.isGone, far.health, world.arena.bullets]).toEqual([true, 4, []]);
  });

  test('never skips an enemy, at speed or at point-blank range', () => {
    const shots = fc.tuple(
      fc.constantFrom('pistol', 'sniper', 'laser'),
      fc.constantFrom('frail', 'runner', 'normal'),
      fc.integer({ min: 1, max: 145 }),
      fc.integer({ min: 0, max: 359 }),
    );
    const property = fc.property(shots, ([gun, kind, awayPx, degrees]) => {
      const world = holding(gun);
      const { x, y } = rotate({ x: awayPx, y: 0 }, degrees);
      const zombie = put(world, kind, x, y);
      step(world, { ...FIRE, ...SAFE, ...aimAt(world, zombie) });
      play(world, 16, SAFE);
      expect(zombie.health).toBeLessThan(zombie.fullHealth);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test('does not hit what is behind the gun', () => {
    const world = quiet();
    const zombie = put(world, 'normal', -15);
    play(world, 10, { ...FIRE, ...SAFE });
    expect(zombie.health).toBe(4);
  });

  test('pierces in horde, hitting each zombie once, up to the limit of its gun', () => {
    const world = holding('pistol', quiet('horde'));
    const line = Array.from({ length: 10 }, (_, place) => put(world, 'strong', 60 + 30 * place));
    fireOnce(world);
    play(world, 45);
    expect(line.map(({ health }) => health)).toEqual([8, 8, 8, 8, 8, 8, 8, 8, 10, 10]);
  });
});

describe('a grenade', () => {
  test('lands at the pointer, and harms every zombie near there but not the player', () => {
    const world = quiet();
    const near = [put(world, 'strong', 50, 20), put(world, 'strong', 50, -20), put(world, 'miniBoss', 90)];
    const far = put(world, 'strong', 200);
    step(world, { grenade: true, ...aimAt(world, { x: 40, y: 0 }) });
    expect(only(play(world, 34), 'grenadeBurst')[0].position.x).toBeCloseTo(40);
    expect([near.every(({ isGone }) => isGone), far.health, world.player.lives]).toEqual([true, 10, 3]);
    expect([world.score, world.player.stats.mostKillsByOneGrenade]).toEqual([50, 3]);
  });

  test('falls short of a pointer that is out of range, and says so when there is none left', () => {
    const world = quiet();
    step(world, { grenade: true, ...aimAt(world, { x: 230, y: 0 }) });
    expect(only(play(world, 34), 'grenadeBurst')[0].position.x).toBeCloseTo(190);
    expect(step(world, { grenade: true })).toEqual([{ type: 'noGrenades' }]);
  });
});
