import { describe, expect, test } from 'vitest';
import { distance } from '../../core/geometry';
import { IDLE } from '../ZombieInput';
import { Barrel } from './arms/Barrel';
import { EscapeWorld } from './EscapeWorld';
import { ESCAPE_GOALS } from './goals';
import { SURVIVOR_IDS } from './kinds';
import { ESCAPE_MODE } from './mode';
import { PERK_IDS } from './perks/perks';
import { escapeRules } from './rules';
import {
  aimAt,
  atWave,
  dummy,
  fireOnce,
  harmTo,
  only,
  play,
  put,
  quiet,
  SAFE,
  step,
  ticksUntil,
  toShop,
} from './testing/play';
import { ARRIVALS, CASH, COMBO, PAUSES, ROLL, TASK } from './tuning';
import { WAVES } from './waves/waves';

const EAST = { move: { x: 1, y: 0 } };

describe('the night', () => {
  test('is fifteen waves in four places, each of which ends with a boss of its own', () => {
    const lastOfEach = new Map(WAVES.map(({ place, tasks: [task] }) => [place, task]));
    expect(WAVES).toHaveLength(15);
    expect([...lastOfEach.values()]).toEqual(
      ['wrecker', 'butcher', 'conductor', 'patientZero'].map((kind) => ({ type: 'boss', kind })),
    );
  });

  test('is busy within ten seconds, from all sides, with a warning and never on top of a player', () => {
    const world = atWave();
    const arrivals = new Set(
      Array.from({ length: 600 }, () => [step(world, SAFE), world.arena.spawner.arrivals][1]).flat() as any[],
    );
    const places = [...arrivals].map(({ position }) => position);
    expect(world.arena.undead.length).toBeGreaterThan(20);
    expect(new Set(places.map(({ x, y }) => `${x > 0} ${y > 0}`)).size).toBe(4);
    expect(Math.min(...places.map((place) => distance(place, world.player)))).toBeGreaterThan(
      ARRIVALS.clearPx - 2 * ARRIVALS.packPx,
    );
  });

  test('deals two people on one seed the same zombies at the same times, however they play', () => {
    const dealt = (controls) => {
      const world = atWave({ wave: 7, seed: 9 });
      const seen = new Set<string>();
      for (let tick = 0; tick < 400; tick++) {
        step(world, { ...SAFE, ...controls });
        for (const { kind, dueTick, stride, isMarked } of world.arena.spawner.arrivals)
          if (!isMarked && kind !== 'frail') seen.add(`${kind} ${dueTick} ${stride}`);
      }
      return [...seen];
    };
    expect(dealt({ ...EAST, fire: true })).toEqual(dealt({}));
  });

  test('a harder night has tougher zombies, and an easier one longer signals and more hearts', () => {
    const worlds = (['easy', 'normal', 'hard'] as const).map((difficulty) => quiet({ difficulty, wave: 3 }));
    const [easy, normal, hard] = worlds.map((world) => put(world, 'strong', 100).health);
    expect([easy! < normal!, normal! < hard!]).toEqual([true, true]);
    const signals = worlds.map((world) => {
      const brute = put(world, 'brute', 60);
      ticksUntil(world, () => brute.attack, SAFE);
      return brute.attack!.signalTicks;
    });
    expect(signals).toEqual([72, 48, 48]);
    expect(worlds.map(({ player }) => player.lives)).toEqual([7, 5, 5]);
  });

  test('a run saved with every perk at work in the last wave continues identically', () => {
    const world = atWave({ wave: 15, perks: PERK_IDS, gun: 'minigun', crew: ['courier', 'mechanic'] });
    const busy = { ...SAFE, fire: true, roll: true, grenade: true, aim: { by: 'auto', x: 0, y: 0 } } as const;
    play(world, 400, busy);
    const restored = EscapeWorld.restore(JSON.parse(JSON.stringify(world.snapshot())));
    expect(JSON.stringify(play(restored, 120, busy))).toBe(JSON.stringify(play(world, 120, busy)));
    expect(restored.snapshot()).toEqual(world.snapshot());
  });
});

describe('a wave is cleared', () => {
  test('by holding out, which fells the dead, gathers the cash and gives back two hearts', () => {
    const world = quiet();
    world.player.lives = 2;
    play(world, 40 * 60 - 60);
    put(world, 'normal', 150);
    fireOnce(world);
    put(world, 'normal', 300);
    expect(only(play(world, 19), 'waveCleared')).toHaveLength(1);
    play(world, PAUSES.clearedTicks);
    expect([world.phase, world.arena.undead, world.player.stats.cash, world.player.lives]).toEqual([
      'shopping',
      [],
      1,
      4,
    ]);
  });

  test('by killing each marked one in turn', () => {
    const world = atWave({ wave: 2 });
    const { target } = world.task!;
    for (let killed = 0; killed < target; killed++) {
      expect(world.phase).toBe('fighting');
      ticksUntil(world, () => world.task!.quarry, SAFE);
      expect(world.arena.undead.filter(({ isMarked }) => isMarked)).toHaveLength(1);
      world.task!.quarry!.health = 0;
      step(world, SAFE);
    }
    expect(world.phase).toBe('cleared');
  });

  test('by finding the keys and then reaching the door, which is shut until then', () => {
    const world = quiet({ wave: 3 });
    const visit = (place) => [world.player.jumpTo(place), step(world)];
    const door = world.arena.plan.placeOf('D');
    visit(door);
    while (world.task!.type === 'keys') visit(world.task!.place);
    expect(world.phase).toBe('fighting');
    visit(door);
    expect(world.phase).toBe('cleared');
  });

  test('by keeping the generator running, which it does only while somebody is near or has just been', () => {
    const world = quiet({ wave: 6 });
    const task = world.task!;
    world.player.jumpTo(task.place!);
    step(world);
    world.player.jumpTo(world.arena.plan.placeOf('D'));
    play(world, 300);
    expect([task.done, task.isRunning]).toEqual([TASK.coastTicks, false]);
    world.player.jumpTo(task.place!);
    play(world, task.target - task.done);
    expect(world.phase).toBe('cleared');
  });

  test('even on the tick that the last heart goes', () => {
    const world = quiet();
    world.player.lives = 1;
    world.task!.done = world.task!.target - 1;
    put(world, 'normal', 5);
    expect(only(step(world), 'playerHurt')).toHaveLength(1);
    expect([world.outcome, world.phase, world.player.lives]).toEqual(['playing', 'cleared', 2]);
  });

  test('or else goes into overtime, where zombies speed up and pay nothing', () => {
    const world = quiet({ wave: 3 });
    const { pace } = (step(world), world.arena);
    world.arena.ticks = world.arena.wave.seconds * 60 - 1;
    expect(only(play(world, 600), 'overtime')).toHaveLength(1);
    put(world, 'frail', 40);
    expect(only(fireOnce(world), 'undeadKilled')).toHaveLength(1);
    expect([world.arena.pace > pace + 0.2, world.score]).toEqual([true, 0]);
  });

  test('and in overtime a kill still sets perks off, but not those that pay', () => {
    const world = quiet({ perks: ['shrapnel', 'bloodMoney'] });
    world.arena.ticks = world.arena.wave.seconds * 60;
    dummy(world, 75);
    for (let kill = 0; kill < 30; kill++) {
      Object.assign(put(world, 'normal', 55), { pxPerTick: 0 });
      fireOnce(world, 20);
    }
    expect([world.player.stats.tallies.shrapnel! > 0, world.player.stats.cash]).toEqual([true, 0]);
  });
});

describe('the end', () => {
  function boarded() {
    const world = atWave({ wave: 15 });
    ticksUntil(world, () => world.task!.quarry, SAFE);
    world.task!.quarry!.health = 0;
    world.arena.spawner.update = () => [];
    step(world, SAFE);
    world.player.jumpTo(world.task!.place!);
    ticksUntil(world, () => world.phase === 'flying', SAFE);
    return world;
  }

  test('comes when the last boss is dead and the helipad has been held: a flight, and then the win', () => {
    const world = boarded();
    expect(ticksUntil(world, () => world.outcome !== 'playing')).toHaveLength(PAUSES.flightTicks);
    expect(world.outcome).toBe('won');
  });

  test('is still a win if the run is ended in flight', () => {
    const world = boarded();
    step(world, { endRun: true });
    expect(world.outcome).toBe('won');
  });

  test('of a night of its own waves, with no helicopter, is a win with no shop', () => {
    const world = new EscapeWorld(
      1,
      'normal',
      ['courier'],
      [{ ...WAVES[0], tasks: [{ type: 'hold', seconds: 1 }] }],
    );
    expect(ticksUntil(world, () => world.outcome !== 'playing')).toHaveLength(60 + PAUSES.clearedTicks);
    expect([world.outcome, world.phase]).toEqual(['won', 'cleared']);
  });

  test('says what killed you, and what each gun and perk did', () => {
    const world = quiet({ perks: ['rearGuard', 'hollowPoints', 'hollowPoints', 'riotVest'] });
    dummy(world, 60);
    dummy(world, -60);
    fireOnce(world);
    put(world, 'runner', 0, 30);
    ticksUntil(world, () => world.outcome === 'lost');
    expect(world.summary.reason).toBe('Killed by a runner in wave 1: the High Street.');
    expect(world.summary.breakdown!.rows.map(({ label, value }) => `${label}: ${value}`)).toEqual([
      'Pistol: 6 damage',
      'Rear Guard: 3 damage',
      'Hollow Points ×2: +20% damage each',
      'Riot Vest: 1 hit',
    ]);
  });
});

describe('a survivor', () => {
  test('is stopped by a wall, and so is a bullet', () => {
    const world = quiet();
    const zombie = dummy(world, 0, -110);
    play(world, 60, { move: { x: 0, y: -1 }, ...aimAt(world, zombie), fire: true });
    expect([world.player.y, harmTo(zombie)]).toEqual([57, 0]);
  });

  test('rolls through a zombie unhurt, and must then wait to roll again', () => {
    const world = quiet();
    dummy(world, 30);
    step(world, { ...EAST, roll: true });
    expect(only(play(world, ROLL.rechargeTicks, { roll: true }), 'rolled')).toEqual([]);
    expect([Math.round(world.player.x), world.player.lives]).toEqual([10, 5]);
    expect(only(play(world, ROLL.ticks + 1, { roll: true }), 'rolled')).toHaveLength(1);
  });

  test('gets cash only by going near before it fades', () => {
    const cashAfter = (waitTicks) => {
      const world = quiet();
      put(world, 'normal', 150);
      fireOnce(world, waitTicks);
      play(world, 80, EAST);
      return world.player.stats.cash;
    };
    expect([cashAfter(60), cashAfter(CASH.lifeTicks + 30)]).toEqual([1, 0]);
  });

  test('scores more for quick kills, until hurt or idle', () => {
    const streak = () => {
      const world = quiet();
      for (let kill = 0; kill < COMBO.killsAStep; kill++) {
        put(world, 'normal', 60);
        fireOnce(world, 20);
      }
      return world;
    };
    const [hurt, idle] = [streak(), streak()];
    expect([hurt.player.combo.multiplier, hurt.score]).toEqual([2, 10 * (COMBO.killsAStep + 1)]);
    put(hurt, 'normal', 5);
    step(hurt);
    play(idle, COMBO.lastsTicks);
    expect([hurt, idle].map(({ player }) => player.combo.multiplier)).toEqual([1, 1]);
  });

  test('sets barrels off in a chain, which kills zombies and spares people', () => {
    const world = quiet();
    world.arena.barrels = [-30, 30].map((x) => new Barrel({ x, y: 84 }));
    const zombie = dummy(world, 140, 20, 10);
    expect(only(fireOnce(world), 'blast')).toHaveLength(2);
    expect([zombie.isGone, world.player.lives]).toEqual([true, 5]);
  });

  test('is one of four who start differently, three of them opened by goals', () => {
    const starts = SURVIVOR_IDS.map((id) => atWave({ crew: [id] }).player.hearts);
    expect(new Set(starts).size).toBe(4);
    const openers = ESCAPE_MODE.cast!.characters.flatMap(({ openedBy }) =>
      ESCAPE_GOALS.filter(({ id }) => id === openedBy),
    );
    expect(openers).toHaveLength(3);
  });
});

describe('two survivors', () => {
  const crew = ['courier', 'ranger'] as const;

  test('are both paid by cash that either picks up', () => {
    const world = quiet({ crew });
    put(world, 'normal', 30);
    fireOnce(world);
    expect(world.players.map(({ stats }) => [stats.cash, stats.score])).toEqual([
      [1, 10],
      [1, 0],
    ]);
  });

  test('go on while one stands, and the fallen are up again after the wave', () => {
    const world = quiet({ crew });
    world.player.lives = 0;
    play(world, 60);
    expect([world.outcome, toShop(world).player.lives]).toEqual(['playing', 2]);
  });

  test('pick each other up', () => {
    const world = quiet({ crew });
    world.player.lives = 0;
    world.players[1]!.jumpTo(world.player);
    expect(only(play(world, 100), 'pickedUp')).toHaveLength(1);
  });
});

describe('the goals', () => {
  const met = (world) => ESCAPE_GOALS.filter((goal) => goal.isMet(world)).map(({ id }) => id);
  const won = (difficulty, tallies) => {
    const world = Object.assign(atWave({ difficulty }), { wavesCleared: 15 });
    Object.assign(world.player.stats.tallies, tallies);
    return met(world).filter((id) => id !== 'roadClosed' && id !== 'endOfTheLine');
  };

  test('for a win depend on the difficulty and the guns fired', () => {
    expect(won('easy', { pistol: 1 })).toEqual(['dawn']);
    expect(won('normal', { pistol: 1 })).toEqual(['dawn', 'travellingLight']);
    expect(won('hard', { pistol: 1, laser: 1 })).toEqual(['dawn', 'longestNight']);
  });

  test('count only the waves in which no heart was lost as clean', () => {
    const world = toShop(quiet());
    step(world, { toggleShop: true });
    put(world, 'normal', 5);
    expect([toShop(world).wavesCleared, world.cleanWaves]).toEqual([2, 1]);
  });
});

test('the autopilot clears the first wave and buys something, where standing still earns a fraction as much', () => {
  const earnedBy = (pilot) => {
    const world = atWave();
    while (world.level === 1 && world.outcome === 'playing') world.step({ ...IDLE, ...pilot.decide(world) });
    return world.player.stats;
  };
  const [auto, lazy] = [escapeRules.createAutopilot(0), escapeRules.createLazyPlayer!({} as any, 0)].map(
    earnedBy,
  );
  expect(auto!.spent).toBeGreaterThan(0);
  expect(lazy!.earned).toBeLessThan(auto!.earned / 2);
});
