import { describe, expect, test } from 'vitest';
import { only, openShop, play, put, quietForTwo, step, until } from '../testing/play';

const TOGGLE = { toggleShop: true };
const FIRE = { fire: true };
const [UP, DOWN, RIGHT] = [{ move: { x: 0, y: 1 } }, { move: { x: 0, y: -1 } }, { move: { x: 1, y: 0 } }];

/** The first seat has opened it. */
function shopping(cash = 9999, mode = 'survival') {
  const { world, one, two } = quietForTwo(mode);
  one.stats.earned = two.stats.earned = cash;
  return { world: openShop(world), one, two };
}

function tap(world, ...presses) {
  return presses.flatMap((press) => [...step(world, press), ...step(world)]);
}

const spots = (world) => world.shop.customers.map(({ cursor }) => cursor.spot);

describe('buying', () => {
  test('both steer and buy at once, each with their own cursor and cash', () => {
    const { world, one, two } = shopping(400);
    tap(world, { ...DOWN, second: UP }, { ...FIRE, second: FIRE });
    expect(spots(world)).toEqual(['laser', 'grenades']);
    expect(
      [one, two].map(({ stats, arsenal, grenades }) => [stats.cash, arsenal.owned.length, grenades]),
    ).toEqual([
      [100, 3, 1],
      [350, 2, 4],
    ]);
  });

  test('a cursor moves once a press, stops at a shelf’s end, and passes over one that is sold out', () => {
    const { world } = shopping(0, 'horde');
    play(world, 30, DOWN);
    expect(spots(world)[0]).toBe('sniperUpgrade');
    tap(world, RIGHT, RIGHT, RIGHT);
    expect(spots(world)[0]).toBe('minigunUpgrade');
    tap(world, DOWN);
    expect(spots(world)).toEqual(['turret', 'done']);
  });

  test('the mouse points and clicks for its own seat', () => {
    const { world, one, two } = shopping();
    step(world, { second: { pointAt: 'heart' } });
    expect(spots(world)).toEqual(['done', 'heart']);
    step(world, { second: { buy: 'heart' } });
    expect([one.lives, two.lives]).toEqual([3, 4]);
  });

  test('what is held as it opens does nothing in it', () => {
    const { world } = quietForTwo();
    step(world, { ...TOGGLE, second: { ...DOWN, ...FIRE } });
    expect(play(world, 90, { second: { ...DOWN, ...FIRE } })).toEqual([]);
  });

  test('prices and limits are each one’s own, and a turret pays its owner', () => {
    const { world, one, two } = shopping();
    for (let turret = 0; turret < 3; turret++) step(world, { buy: 'turret' });
    step(world, { second: { buy: 'turret' } });
    expect([one.stats.spent, two.stats.spent]).toEqual([750, 180]);
    step(world, { ...TOGGLE, second: TOGGLE });
    put(world, 'normal', 200);
    play(world, 90);
    expect([one.stats.kills, two.stats.kills]).toEqual([0, 1]);
  });

  test('the fallen can shop, but not buy their way up', () => {
    const { world, one } = shopping();
    one.lives = 0;
    const events = tap(world, { buy: 'heart' }, { buy: 'sniper' });
    expect([only(events, 'refused')[0].refusal, only(events, 'bought').length]).toEqual(['fallen', 1]);
  });
});

describe('nobody is held hostage', () => {
  const waits = (world) => world.shop.customers.map(({ waitTicks }) => waitTicks);

  test('it closes once both are done, by the key or by the cursor', () => {
    const { world } = shopping();
    tap(world, TOGGLE);
    expect(world.shop.state).toBe('open');
    tap(world, { second: FIRE });
    expect(world.shop.state).toBe('closing');
  });

  test('one who is done waits 15 s at most, and whoever used them up cannot open it for 30 s', () => {
    const { world } = shopping();
    step(world, TOGGLE);
    expect(1 + until(world, () => world.shop.state !== 'open', { second: { buy: 'grenades' } })).toBe(900);
    expect(waits(world)).toEqual([600, 1800]);
  });

  test('leaving just before the clock runs out costs nearly as much', () => {
    const { world } = shopping();
    step(world, TOGGLE);
    play(world, 839);
    step(world, { second: TOGGLE });
    expect([world.shop.state, waits(world)]).toEqual(['closing', [600, 1680]]);
  });

  test('a change of mind stops the clock', () => {
    const { world } = shopping();
    tap(world, TOGGLE, TOGGLE);
    play(world, 1000);
    expect(world.shop.state).toBe('open');
  });

  test('whoever opened it must play 10 s before they open it again, but their partner need not', () => {
    const { world } = shopping();
    step(world, { ...TOGGLE, second: TOGGLE });
    expect(step(world, TOGGLE)).toEqual([{ type: 'shopBarred' }]);
    until(world, () => world.shop.state === 'closed');
    expect(waits(world)).toEqual([600, 0]);
    play(world, 600);
    expect(step(world, TOGGLE)).toEqual([{ type: 'shopOpened' }]);
  });

  test('two who open it at once are both still shopping', () => {
    const { world } = quietForTwo();
    step(world, { ...TOGGLE, second: TOGGLE });
    play(world, 60);
    expect([world.shop.state, world.shop.lastOrdersTicks]).toEqual(['open', null]);
  });
});
