import { describe, expect, test } from 'vitest';
import { PERKS } from '../perks/perks';
import { atWave, only, play, step, ticksUntil, toShop } from '../testing/play';
import { PRICES } from '../tuning';

const shop = (cash = 1000, setup = {}) => {
  const world = toShop(atWave(setup), cash);
  return { world, counter: world.counters[0]!, stats: world.player.stats };
};
const idsOf = (counter) => counter.perks.map(({ id }) => id);

test('it offers four different perks, stops the clock, and sells one for its price', () => {
  const { world, counter, stats } = shop();
  const { clockTicks, score } = world;
  const [first, ...rest] = counter.perks;
  expect(new Set(idsOf(counter)).size).toBe(4);
  play(world, 2, { pick: 'perk0' });
  expect([world.player.build.countOf(first!.id), stats.cash]).toEqual([1, 1000 - first!.price]);
  expect([counter.perks, world.clockTicks, world.score]).toEqual([rest, clockTicks, score]);
});

test.each(['perk0', 'sniper', 'reroll', 'heart'] as const)('with no cash, %s is refused', (pick) => {
  const { world, stats } = shop(0);
  expect(only(step(world, { pick }), 'unsold')).toHaveLength(1);
  expect(stats.cash).toBe(0);
});

test('nothing can be bought during a wave', () => {
  const world = atWave();
  world.player.stats.earn(1000);
  step(world, { pick: 'sniper', toggleShop: true });
  expect([world.phase, world.player.stats.spent]).toEqual(['fighting', 0]);
});

test('a reroll costs more each time, and is free once the shelf is bare', () => {
  const { world, counter } = shop();
  const [before, { price }] = [idsOf(counter), counter.reroll];
  step(world, { pick: 'reroll' });
  expect(idsOf(counter)).not.toEqual(before);
  expect(counter.reroll.price).toBeGreaterThan(price);
  for (const { spot } of counter.perks) step(world, { pick: spot });
  expect(counter.reroll.price).toBe(0);
});

test('a reroll is refused once the trader has nothing else', () => {
  const { world, counter } = shop(1e6);
  for (let visit = 0; visit < 40; visit++) {
    for (const { spot } of counter.perks) step(world, { pick: spot });
    step(world, { pick: 'reroll' });
  }
  expect([counter.perks, counter.reroll.refusal]).toEqual([[], 'atLimit']);
});

test('perks cost more to someone who holds more', () => {
  const markUpWith = (perks) => {
    const { price, facts } = shop(0, { perks }).counter.perks[0]!;
    return price / facts.price;
  };
  expect(markUpWith([])).toBeCloseTo(1 + PRICES.riseAWave, 1);
  expect(markUpWith(['trainers', 'trainers', 'magnet'])).toBeCloseTo(
    1 + PRICES.riseAWave + 3 * PRICES.riseAPerk,
    1,
  );
});

test('a locked perk keeps its place and its price through a reroll and a wave', () => {
  const { world, counter } = shop();
  const { id, price } = counter.perks[2]!;
  for (const pick of ['lock2', 'reroll', 'done'] as const) step(world, { pick });
  toShop(world);
  expect([world.level, counter.perks[2]]).toMatchObject([2, { id, price, isLocked: true }]);
  expect(new Set(idsOf(counter)).size).toBe(4);
});

test('a gun is bought into the hand, and then upgraded four times at rising prices', () => {
  const { world, counter } = shop(5000);
  const prices = Array.from({ length: 6 }, () => {
    const { price, refusal } = counter.guns[3]!;
    step(world, { pick: 'laser' });
    return refusal ?? price;
  });
  expect(prices).toEqual([50, 40, 72, 130, 233, 'atLimit']);
  expect(world.player.arsenal.inHand).toMatchObject({ kind: 'laser', upgrades: 4 });
});

test('a heart is sold only to the hurt', () => {
  const { world } = shop();
  world.player.lives = 4;
  expect(play(world, 2, { pick: 'heart' }).map(({ type }) => type)).toEqual(['sold', 'unsold']);
  expect(world.player.lives).toBe(5);
});

test('it never offers a perk that would do nothing, or one more than may be held', () => {
  for (let seed = 0; seed < 6; seed++) {
    const { world, counter } = shop(1e6, { seed });
    for (let purchase = 0; purchase < 60 && counter.perks.length > 0; purchase++) {
      for (const { id, held, facts } of counter.perks) {
        expect(held, id).toBeLessThan(facts.most ?? 1);
        expect(facts.gun, id).toBeUndefined();
        for (const needs of facts.needs ?? [])
          expect(
            needs.some((each) => world.player.build.countOf(each)),
            id,
          ).toBe(true);
      }
      step(world, { pick: counter.perks[0]!.spot });
      step(world, { pick: 'reroll' });
    }
  }
});

test('the trader’s stock differs from seed to seed, and every perk is in it on some night', () => {
  const stocks = Array.from({ length: 12 }, (_, seed) => atWave({ seed }).terms.stock);
  expect(new Set(stocks.map(String)).size).toBe(12);
  expect(new Set(stocks.flat())).toEqual(new Set(Object.keys(PERKS)));
});

describe('for two', () => {
  const crew = ['courier', 'ranger'] as const;

  test('each walks a cursor of their own, and buys with their own cash', () => {
    const { world } = shop(1000, { crew });
    const { id, price } = world.counters[1]!.perks[1]!;
    for (const second of [{ move: { x: -1, y: 0 } }, { move: { x: 0, y: -1 } }, { fire: true }])
      step(world, { second });
    expect(world.players.map(({ stats }) => stats.spent)).toEqual([0, price]);
    expect(world.players[1]!.build.holdings.at(-1)!.source).toBe(id);
  });

  test('a click on a partner’s counter buys nothing', () => {
    const { world } = shop(1000, { crew });
    step(world, { pick: 'perk0', counter: 1 });
    expect(world.players.map(({ stats }) => stats.spent)).toEqual([0, 0]);
  });

  test('the next wave waits for both, but not for ever', () => {
    const [agreed, waiting] = [shop(0, { crew }).world, shop(0, { crew }).world];
    for (const world of [agreed, waiting]) step(world, { toggleShop: true });
    step(agreed, { second: { toggleShop: true } });
    expect(agreed.level).toBe(2);
    expect(ticksUntil(waiting, () => waiting.level === 2)).toHaveLength(PRICES.lastOrdersTicks - 1);
  });
});
