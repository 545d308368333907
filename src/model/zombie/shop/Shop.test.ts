import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GUN_KINDS } from '../kinds';
import { closeShop, offerOf, only, openShop, play, put, quiet, SAFE, step, until } from '../testing/play';
import { ZombieWorld } from '../ZombieWorld';

const TOGGLE = { toggleShop: true };

function shopping(cash, world = quiet()) {
  world.player.stats.earned = cash;
  return openShop(world);
}

/** Buys until it is refused. */
function buyAll(world, id) {
  const prices = [];
  while (offerOf(world, id).refusal === null) {
    prices.push(offerOf(world, id).price);
    step(world, { buy: id });
  }
  return prices;
}

describe('the shutter', () => {
  test('the shop pauses everything, spawn clocks too', () => {
    const world = new ZombieWorld(1, 'survival');
    play(world, 200, { fire: true });
    const before = JSON.stringify([world.arena, world.spawner]);
    const busy = { fire: true, grenade: true, move: { x: 1, y: 1 } };
    step(world, { ...busy, ...TOGGLE });
    play(world, 500, busy);
    step(world, { ...busy, ...TOGGLE });
    play(world, 39, busy);
    expect(JSON.stringify([world.arena, world.spawner])).toBe(before);
    step(world);
    expect(world.arena.ticks).toBe(201);
  });

  test('it slides up in 2/3 s, speeding up then slowing, and back down the same way', () => {
    const world = quiet();
    const slide = () =>
      Array.from(
        { length: 40 },
        (_, tick) => (step(world, { toggleShop: tick === 0 }), world.shop.raisedShare),
      );
    const up = [0, ...slide()];
    expect([up[39] < 1, up[40], world.shop.state]).toEqual([true, 1, 'open']);
    const speeds = up.slice(1).map((share, tick) => share - up[tick]);
    expect(speeds.slice(0, 20)).toEqual(speeds.slice(0, 20).toSorted((a, b) => a - b));
    expect(speeds.slice(20)).toEqual(speeds.slice(20).toSorted((a, b) => b - a));
    expect(speeds[19]).toBeGreaterThan(10 * speeds[0]);
    expect([1, ...slide()]).toEqual(up.toReversed());
    expect(world.shop.state).toBe('closed');
  });

  test('mashing B never leaves it half open', () => {
    const property = fc.property(fc.array(fc.nat(45), { maxLength: 20 }), (waits) => {
      const world = quiet();
      for (const wait of waits) {
        step(world, TOGGLE);
        play(world, wait);
      }
      play(world, 40);
      expect([world.shop.state, world.shop.raisedShare]).toEqual(
        waits.length % 2 === 1 ? ['open', 1] : ['closed', 0],
      );
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('buying a gun', () => {
  test.each([
    ['sniper', 100],
    ['laser', 300],
    ['minigun', 700],
  ])('the %s costs %d: it is bought if the cash is enough, and leaves the shelf', (gun, price) => {
    const world = shopping(price - 1);
    expect(step(world, { buy: gun })).toEqual([{ type: 'refused', ware: gun, refusal: 'cash' }]);
    expect([world.player.stats.cash, world.player.arsenal.owned.length]).toEqual([price - 1, 2]);

    world.player.stats.earned++;
    step(world, { buy: gun });
    step(world, { gun });
    expect([world.player.stats.cash, world.player.arsenal.inHand.kind, offerOf(world, gun).refusal]).toEqual([
      0,
      gun,
      'owned',
    ]);
  });

  test('the click that buys fires nothing', () => {
    const world = shopping(100);
    expect(step(world, { buy: 'sniper', fire: true })).toEqual([{ type: 'bought', ware: 'sniper' }]);
    closeShop(world);
    expect(only(play(world, 30), 'shotFired')).toEqual([]);
  });

  test('the score is all cash earned, and spending does not lower it', () => {
    const world = shopping(450);
    for (const buy of ['sniper', 'sniper', 'laser']) step(world, { buy });
    expect([world.score, world.player.stats.cash]).toEqual([450, 50]);
  });

  test('nothing is sold unless the shop is fully open, and nothing that it does not stock', () => {
    const world = quiet();
    world.player.stats.earned = 500;
    step(world, { buy: 'sniper' });
    step(world, { ...TOGGLE });
    play(world, 39, { buy: 'sniper' });
    step(world, { buy: 'pistol' });
    expect(world.player.stats.spent).toBe(0);
  });
});

describe('the rest of the stock', () => {
  test('hearts rise in price, up to five lives', () => {
    const world = shopping(9999);
    expect([buyAll(world, 'heart'), world.player.lives, offerOf(world, 'heart').refusal]).toEqual([
      [150, 300],
      5,
      'atLimit',
    ]);
  });

  test('grenades come in threes, and only if all three can be carried', () => {
    const world = shopping(9999);
    expect([buyAll(world, 'grenades'), world.player.grenades]).toEqual([[50, 75], 7]);
  });

  test('a turret stands where it was bought, kills for the player, and goes when it is empty', () => {
    const world = shopping(180);
    world.player.jumpTo({ x: 50, y: 40 });
    step(world, { buy: 'turret' });
    closeShop(world);
    const [turret] = world.arena.turrets;
    world.player.jumpTo({ x: -100, y: 0 });
    play(world, 60);
    expect([turret.position, turret.rounds]).toEqual([{ x: 50, y: 40 }, 300]);

    put(world, 'strong', 150);
    play(world, 60);
    expect([world.player.stats.cash, world.player.stats.killsBy.turret]).toEqual([10, 1]);
    turret.rounds = 2;
    put(world, 'bigBoss', 150);
    expect(only(play(world, 30, SAFE), 'turretSpent')).toHaveLength(1);
    expect(world.arena.turrets).toEqual([]);
  });

  test('an upgrade needs its gun, and four at rising prices are the most', () => {
    const world = shopping(9999);
    expect(only(step(world, { buy: 'sniperUpgrade' }), 'refused')[0].refusal).toBe('needsGun');
    step(world, { buy: 'sniper' });
    expect([buyAll(world, 'sniperUpgrade'), offerOf(world, 'sniperUpgrade').refusal]).toEqual([
      [120, 220, 400, 720],
      'atLimit',
    ]);
  });

  test.each(GUN_KINDS)('an upgraded %s does the damage that the shop promised', (gun) => {
    const world = shopping(9999, quiet('horde'));
    const { stats, upgradedStats } = world.player.arsenal.guns[gun];
    step(world, { buy: `${gun}Upgrade`, gun });
    closeShop(world);
    const boss = put(world, 'bigBoss', 46);
    until(world, () => boss.health < 130, { ...SAFE, fire: true });
    expect(130 - boss.health).toBe(upgradedStats.damage);
    expect(upgradedStats.damage).toBeGreaterThan(stats.damage);
  });

  test('horde charges four times as much', () => {
    expect(offerOf(quiet('horde'), 'heart').price).toBe(600);
  });
});
