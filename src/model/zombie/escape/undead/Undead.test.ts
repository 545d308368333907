import { describe, expect, test } from 'vitest';
import { distance } from '../../../core/geometry';
import { PLANS } from '../places/plans';
import { dummy, fireOnce, harmTo, only, play, put, quiet, SAFE, step, ticksUntil } from '../testing/play';
import { watchRandomRun } from '../testing/watchRandomRun';
import { UNDEAD } from '../tuning';
import { MOVES } from './moves';
import { gapTo } from './Zone';

test('a zombie finds its way round the bus', () => {
  const world = quiet();
  put(world, 'normal', -20, -100);
  expect(ticksUntil(world, () => world.player.lives < 5).length).toBeLessThan(240);
});

test.each(Object.entries(PLANS))('all the floor of the %s is joined up, inside an outer wall', (_, plan) => {
  expect(plan.rows.map((row) => row.length)).toEqual(Array(20).fill(30));
  const floor = plan
    .placesOf('.' as any)
    .concat(...(['K', 'D', 'G', 'H', 'B'] as const).map((marker) => plan.placesOf(marker)));
  expect(floor.filter((place) => plan.stepsBetween(place, plan.placeOf('S')) < 0)).toEqual([]);
  expect([plan.rows[0], plan.rows[19], ...plan.rows.map((row) => row[0]! + row[29])].join('')).toMatch(
    /^#+$/,
  );
});

// walls.sweep.ts plays 200 of these, over every wave.
test.each([3, 9])('in random play from wave %i, no zombie sticks on a wall and no wave stalls', (wave) => {
  expect(watchRandomRun(wave, wave).faults).toEqual([]);
});

describe('each new kind asks for its own answer', () => {
  test('a riot shield stops bullets from the front, but not from behind or for ever', () => {
    const world = quiet();
    const cop = Object.assign(put(world, 'riot', 100), { pxPerTick: 0 });
    fireOnce(world);
    expect(harmTo(cop)).toBe(0);

    world.player.jumpTo({ x: 100, y: 84 });
    world.player.heading = { x: -1, y: 0 };
    fireOnce(world, 10);
    expect(harmTo(cop)).toBe(4);

    play(world, 200);
    expect(only(play(world, 200, { fire: true }), 'shieldBroken')).toHaveLength(1);
    expect(cop.isGone).toBe(true);
  });

  test('a bloater that is killed swells, pays once, and takes its neighbours with it', () => {
    const world = quiet();
    put(world, 'bloater', 150);
    const neighbour = dummy(world, 140, 30, 10);
    play(world, 120, { fire: true });
    expect([neighbour.isGone, world.arena.undead, world.player.stats.kills, world.player.lives]).toEqual([
      true,
      [],
      2,
      5,
    ]);
  });

  test('a digger cannot be shot underground, and erupts only under someone who stays', () => {
    const livesAfter = (controls) => {
      const world = quiet();
      const digger = put(world, 'digger', 150);
      ticksUntil(world, () => digger.attack, { fire: true });
      expect(harmTo(digger)).toBe(0);
      play(world, MOVES.erupt.signalTicks + 2, controls);
      fireOnce(world, 60);
      return [world.player.lives, harmTo(digger) > 0];
    };
    expect([livesAfter({}), livesAfter({ move: { x: -1, y: 0 } })]).toEqual([
      [4, true],
      [5, true],
    ]);
  });

  test('a screamer keeps its distance, hastens its neighbours and calls up more', () => {
    const world = quiet();
    const [screamer, neighbour] = [put(world, 'screamer', 190), dummy(world, 160, 30)];
    ticksUntil(world, () => neighbour.hasteTicks > 0);
    expect(distance(screamer, world.player)).toBeGreaterThan(120);
    expect(world.arena.spawner.arrivals.map(({ kind }) => kind)).toEqual(Array(4).fill('frail'));
  });
});

describe.each(['wrecker', 'butcher', 'conductor', 'patientZero'] as const)('%s', (kind) => {
  test('changes its moves as it weakens, and signals each for more than half a second', () => {
    const world = quiet({ wave: 13 });
    const boss = put(world, kind, 30, 100);
    const phases = UNDEAD[kind].phases!;
    for (const [phase, { moves }] of phases.entries()) {
      const made = new Set<string>();
      let signalledAt = 0;
      for (let tick = 0; tick < 1100; tick++) {
        for (const event of step(world, SAFE)) {
          if (event.type === 'moveSignalled') {
            made.add(event.move);
            signalledAt = world.arena.ticks;
          }
          if (event.type === 'moveMade') expect(world.arena.ticks - signalledAt).toBeGreaterThan(30);
        }
      }
      expect([boss.phase, made]).toEqual([phase, new Set(moves)]);
      const damage = boss.fullHealth / phases.length + 1;
      boss.takeHit({ owner: world.player, source: 'pistol', damage }, world.arena);
    }
    expect([phases.length > 1, boss.isGone]).toEqual([true, true]);
  });
});

test.each(['slam', 'stomp', 'rain', 'leap', 'trains', 'crossing'] as const)(
  '%s hurts on its mark, and not off it',
  (move) => {
    const livesAfter = (isOnMark) => {
      const world = quiet({ wave: 13 });
      const boss = put(world, 'wrecker', 0, 60);
      boss['signal'](move, world.player, world.arena);
      const clear = world.arena.plan.entrances.find((place) =>
        boss.attack!.zones.every((zone) => gapTo(zone, place) > 1),
      );
      if (!isOnMark) world.player.jumpTo(clear!);
      play(world, MOVES[move].signalTicks);
      expect(world.player.lives).toBe(5);
      step(world);
      return world.player.lives;
    };
    expect([livesAfter(true), livesAfter(false)]).toEqual([4, 5]);
  },
);
