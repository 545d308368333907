import { describe, expect, it } from 'vitest';
import { distance, length, subtract, unit } from '../../core/geometry';
import { GalagaWorld } from '../GalagaWorld';
import { difficultyOf } from '../stages/difficulty';
import { formed, only, play, SAFE, step, until, waitFor } from '../testing/play';
import { SHIP } from '../tuning';

describe('flying in', () => {
  it('fighters come from off screen, at an even speed and facing where they go', () => {
    const world = new GalagaWorld(1, 'classic');
    const fighter = waitFor(world, () => true);
    expect(fighter.y).toBeLessThan(-8);
    while (fighter.is('entering')) {
      const from = fighter.position;
      step(world);
      const moved = subtract(fighter, from);
      expect(length(moved)).toBeCloseTo(difficultyOf(1).entryPxPerTick);
      expect(distance(unit(moved), fighter.heading)).toBeCloseTo(0);
    }
  });

  it('paths come from a set, and are assigned by the seed', () => {
    const pathsOf = (seed: number) => {
      const world = new GalagaWorld(seed, 'classic');
      const paths = new Set<string>();
      until(world, () => {
        const state = world.field.fighters.at(-1)?.state;
        if (state?.name === 'entering') paths.add(`${state.flight.course.path} ${state.flight.course.side}`);
        return world.field.fighters.length === 40;
      });
      return [...paths].join();
    };
    expect(pathsOf(1)).toBe(pathsOf(1));
    expect(new Set([1, 2, 3, 4].map(pathsOf)).size).toBeGreaterThan(2);
  });

  it('five waves of eight enter: red and blue, bosses and red, red, blue, blue', () => {
    const world = new GalagaWorld(1, 'classic');
    const waves: Record<string, number>[] = [];
    while (world.field.fighters.length < 40) {
      const before = world.field.fighters.length;
      if (only(step(world), 'waveEntered').length > 0) waves.push({});
      for (const { kind } of world.field.fighters.slice(before))
        waves.at(-1)![kind] = (waves.at(-1)![kind] ?? 0) + 1;
    }
    expect(waves).toEqual([{ red: 4, blue: 4 }, { boss: 4, red: 4 }, { red: 8 }, { blue: 8 }, { blue: 8 }]);
  });

  it('stage 1 has no fire during entry, and stage 2 has', () => {
    const entryShots = (stage: number) => {
      const world = new GalagaWorld(1, 'classic', stage);
      const events = until(world, () => world.field.fighters.length === 40);
      return only(events, 'enemyFired').length;
    };
    expect(entryShots(1)).toBe(0);
    expect(entryShots(2)).toBeGreaterThan(0);
  });

  it('never runs into a ship on the bottom row', () => {
    for (const [seed, stage] of [1, 2, 6, 8, 9, 12].entries()) {
      const world = new GalagaWorld(seed, 'arcade', stage);
      let lowestY = 0;
      until(world, () => {
        const entering = world.field.fighters.filter((fighter) => fighter.is('entering', 'joining'));
        lowestY = Math.max(lowestY, ...entering.map(({ y }) => y));
        return world.field.formation.motion === 'breathing';
      });
      expect(lowestY).toBeLessThan(SHIP.y - 12);
    }
  });
});

describe('the formation', () => {
  it('has 4 bosses, 2 rows of 8 red and 2 rows of 10 blue, in columns 16 apart', () => {
    const world = formed();
    const rows = [42, 58, 72, 86, 100].map((y) => world.field.fighters.filter((fighter) => fighter.y === y));
    expect(rows.map((row) => `${row.length} ${[...new Set(row.map(({ kind }) => kind))].join()}`)).toEqual([
      '4 boss',
      '8 red',
      '8 red',
      '10 blue',
      '10 blue',
    ]);
    const xs = rows[4]!.map(({ x }) => x).sort((a, b) => a - b);
    for (const [index, x] of xs.entries()) expect(x - xs[0]!).toBeCloseTo(16 * index);
  });

  it('sways 32 each way over 512 ticks while it fills, in step', () => {
    const world = new GalagaWorld(1, 'classic');
    const first = waitFor(world, (fighter) => fighter.is('formation'));
    const xs = Array.from({ length: 513 }, () => {
      step(world);
      const moves = world.field.fighters
        .filter((fighter) => fighter.is('formation') && fighter.stateTicks > 1)
        .map(({ x, previousX }) => (x - previousX).toFixed(6).replace(/^-(0\.0+)$/, '$1'));
      expect(new Set(moves).size).toBeLessThanOrEqual(1);
      return first.x;
    });
    expect(Math.max(...xs) - Math.min(...xs)).toBeCloseTo(64);
    expect(xs[512]).toBeCloseTo(xs[0]!);
  });

  it('breathes over 256 ticks once it is full', () => {
    const world = formed();
    const { formation } = world.field;
    until(world, () => formation.motion === 'breathing');
    const width = () =>
      formation.placeOf({ row: 5, column: 9 }).x - formation.placeOf({ row: 5, column: 0 }).x;
    play(world, 128, SAFE);
    expect(width()).toBeGreaterThan(170);
    play(world, 128, SAFE);
    expect(width()).toBeCloseTo(144);
  });
});
