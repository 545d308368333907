import { expect, test } from 'vitest';
import type { GalagaWorld } from '../GalagaWorld';
import { EnemyShot } from '../shots/EnemyShot';
import { DOWN } from '../space';
import { collect, destroy, hitShip, only, play, shoot, step, until } from '../testing/play';
import { beginEmptyStage, capture, dummy, range, tap } from '../testing/voyages';
import { COMBO_IDS, COMBOS, MODULE_IDS, type ComboId, type ModuleId } from './modules';

/** Plays something, and gives what came of it. */
type Trial = (world: GalagaWorld) => unknown;

const times = <Result>(count: number, act: () => Result) => Array.from({ length: count }, act);
const shieldHits = ({ ship }: GalagaWorld) => ship.shield?.hitsLeft ?? 0;
const slivers = ({ field }: GalagaWorld) => field.bullets.filter(({ kind }) => kind === 'sliver').length;
const pelletAt = ({ field }: GalagaWorld, x: number) =>
  field.enemyShots.push(new EnemyShot('pellet', { x, y: 150 }, DOWN, 2));

const mostShotsInAir: Trial = (world) =>
  Math.max(
    ...times(60, () => {
      step(world, { fire: true });
      return world.field.bullets.length;
    }),
  );

const killsInAColumn: Trial = (world) => {
  for (const y of [60, 100, 140]) dummy(world, { y });
  return only(tap(world), 'fighterDestroyed').length;
};

const damageOfAShot: Trial = (world) => {
  const fighter = dummy(world, { armour: 50 });
  tap(world);
  return fighter.hitsTaken;
};

const sliversOfEightShots: Trial = (world) =>
  times(8, () => {
    step(world, { fire: true });
    const count = slivers(world);
    play(world, 60);
    return count;
  }).reduce((sum, count) => sum + count);

const arcsOfEightKills: Trial = (world) => {
  const neighbour = dummy(world, { x: 112, y: 70, armour: 50 });
  times(8, () => {
    shoot(world, dummy(world));
    world.field.bullets = [];
  });
  return neighbour.hitsTaken;
};

const bombsOfALaunch: Trial = (world) => {
  step(world, { bomb: true });
  return world.field.bombs.length;
};

const shieldOfALongChain: Trial = (world) => {
  times(21, () => shoot(world, dummy(world)));
  return shieldHits(world);
};

const pxInFortyTicks: Trial = (world) => {
  play(world, 40, { move: 1 });
  return world.ship.x - world.ship.home.x;
};

/** For each, a trial, and what comes of it without the module and with it. */
const MODULE_TRIALS: Record<ModuleId, [Trial, without: unknown, fitted: unknown]> = {
  autoloader: [mostShotsInAir, 2, 3],
  railgun: [killsInAColumn, 1, 2],
  slugs: [damageOfAShot, 1, 2],
  wingGuns: [sliversOfEightShots, 0, 4],
  seeker: [
    (world) => {
      dummy(world, { x: 128 });
      return only(tap(world), 'fighterDestroyed').length;
    },
    0,
    1,
  ],
  capacitor: [damageOfAShot, 1, 5],
  flak: [
    (world) =>
      times(4, () => {
        shoot(world, dummy(world));
        return slivers(world);
      }),
    [0, 0, 0, 0],
    [0, 0, 0, 2],
  ],
  arc: [arcsOfEightKills, 0, 2],
  interceptor: [
    (world) => {
      pelletAt(world, 112);
      tap(world);
      play(world, 60);
      return world.lives;
    },
    2,
    3,
  ],
  magazine: [
    (world) => {
      collect(world, 'rapid');
      const from = world.ticks - 1;
      until(world, () => world.ship.gun.weapon === 'plain');
      return world.ticks - from;
    },
    720,
    1440,
  ],
  foundry: [
    (world) => {
      times(64, () => shoot(world, dummy(world)));
      return world.ship.bombsLeft;
    },
    1,
    2,
  ],
  cluster: [bombsOfALaunch, 1, 3],
  warhead: [
    (world) => {
      const fighters = [20, 45].map((px) => dummy(world, { x: 112 + px, y: 64, armour: 50 }));
      step(world, { bomb: true });
      play(world, 70);
      return fighters.map(({ hitsTaken }) => hitsTaken);
    },
    [6, 0],
    [12, 12],
  ],
  pulse: [
    (world) => {
      pelletAt(world, 20);
      step(world, { bomb: true });
      return world.field.enemyShots.length;
    },
    1,
    0,
  ],
  failsafe: [
    (world) => {
      collect(world, 'bomb');
      hitShip(world);
      return [world.lives, world.ship.bombsLeft];
    },
    [2, 2],
    [3, 0],
  ],
  aegis: [
    (world) => {
      beginEmptyStage(world, 'mothership');
      return shieldHits(world);
    },
    0,
    3,
  ],
  battery: [
    (world) => {
      collect(world, 'shield');
      play(world, 800);
      return shieldHits(world);
    },
    0,
    3,
  ],
  dynamo: [shieldOfALongChain, 0, 1],
  thorns: [
    (world) => {
      collect(world, 'shield');
      hitShip(world);
      return slivers(world);
    },
    0,
    7,
  ],
  decoy: [
    (world) => {
      capture(world);
      return world.lives;
    },
    2,
    3,
  ],
  towline: [
    (world) => {
      destroy(world, capture(world));
      play(world, 300);
      return world.ship.hullCount;
    },
    1,
    2,
  ],
  wingman: [mostShotsInAir, 2, 4],
  thrusters: [pxInFortyTicks, 60, 75],
  magnet: [
    (world) => {
      world.field.drop('shield', { x: 30, y: 150 });
      return only(play(world, 130), 'powerUpCollected').length;
    },
    0,
    1,
  ],
};

/** What comes of the trial with each of its two modules alone, and with both. */
const COMBO_TRIALS: Record<ComboId, [Trial, first: unknown, second: unknown, both: unknown]> = {
  storm: [arcsOfEightKills, 0, 2, 4],
  hornets: [sliversOfEightShots, 4, 0, 8],
  lance: [damageOfAShot, 1, 5, 10],
  carpet: [bombsOfALaunch, 3, 1, 5],
  bulwark: [shieldOfALongChain, 0, 0, 1],
  armada: [
    (world) => {
      destroy(world, capture(world));
      play(world, 300);
      return shieldHits(world);
    },
    0,
    0,
    3,
  ],
};

test('there are 18 modules or more', () => expect(MODULE_IDS.length).toBeGreaterThanOrEqual(18));

test.each(MODULE_IDS)('%s does what its card says', (module) => {
  const [trial, ...expected] = MODULE_TRIALS[module];
  expect([trial(range()), trial(range([module]))]).toEqual(expected);
});

test.each(COMBO_IDS)('%s is more than its two modules', (combo) => {
  const [trial, ...expected] = COMBO_TRIALS[combo];
  const [first, second] = COMBOS[combo].needs;
  expect([[first], [second], [first, second]].map((modules) => trial(range(modules)))).toEqual(expected);
});

test('a capacitor charges only while the trigger is left alone', () => {
  const world = range(['capacitor']);
  const weapons = only(play(world, 200, { fire: true }), 'shotFired').map(({ weapon }) => weapon);
  expect([weapons[0], new Set(weapons.slice(1))]).toEqual(['charged', new Set(['plain'])]);
});

test('a lost ship costs the chain and the timed weapon, but no module, and the next has a bomb', () => {
  const world = range(['slugs']);
  times(8, () => shoot(world, dummy(world)));
  collect(world, 'rapid');
  step(world, { bomb: true });
  hitShip(world);
  until(world, () => world.ship.is('flying'));
  expect(world.ship).toMatchObject({
    bombsLeft: 1,
    gun: { weapon: 'plain' },
    player: { chain: { links: 0 } },
  });
  expect(damageOfAShot(world)).toBe(2);
});

test.each([
  ['dart', 60, 2, 1, 1],
  ['swift', 80, 3, 1, 1],
  ['anvil', 50, 2, 2, 2],
] as const)('the %s has its own speed and its own gun', (craft, ...expected) => {
  const trials = [pxInFortyTicks, mostShotsInAir, damageOfAShot, killsInAColumn];
  expect(trials.map((trial) => trial(range([], craft)))).toEqual(expected);
});

test('a captured dual ship, won back, makes a triple, which loses one hull to a hit', () => {
  const world = range(['wingman']);
  const captor = capture(world);
  captor.launch(world.field);
  destroy(world, captor);
  until(world, () => world.field.rescue === null);
  expect([world.ship.hullCount, mostShotsInAir(world)]).toEqual([3, 6]);
  hitShip(world);
  expect([world.ship.hullCount, world.lives]).toEqual([2, 2]);
});
