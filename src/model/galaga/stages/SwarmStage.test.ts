import { describe, expect, it } from 'vitest';
import { distance } from '../../core/geometry';
import { GalagaWorld } from '../GalagaWorld';
import { destroy, formed, keepOnly, ofKind, only, play, SAFE, step, until, waitFor } from '../testing/play';
import { FIELD } from '../tuning';
import { difficultyOf } from './difficulty';

describe('dives', () => {
  it('curve, and a diver that leaves at the bottom returns to its place from the top', () => {
    const world = formed();
    const diver = waitFor(world, (fighter) => fighter.is('diving') && fighter.kind === 'red');
    const sideways: number[] = [];
    until(world, () => (sideways.push(diver.heading.x), diver.y > FIELD.height));
    expect(Math.min(...sideways)).toBeLessThan(-0.4);
    expect(Math.max(...sideways)).toBeGreaterThan(0.4);
    until(world, () => diver.is('returning'));
    expect(diver.y).toBeLessThan(0);
    until(world, () => diver.is('formation'));
    expect(distance(diver, world.field.formation.placeOf(diver.slot!))).toBeLessThan(1);
  });

  it('fire at various angles, at about 2.5, and their bullets fly on until off screen', () => {
    const world = formed();
    const shots = new Set<(typeof world.field.enemyShots)[number]>();
    until(world, () => (world.field.enemyShots.forEach((shot) => shots.add(shot)), shots.size >= 10));
    expect(new Set([...shots].map(({ heading }) => heading.x.toFixed(2))).size).toBeGreaterThan(5);
    keepOnly(world, []);
    until(world, () => world.field.enemyShots.length === 0);
    for (const shot of shots) {
      expect(shot.pxPerTick).toBeCloseTo(2.5, 0);
      expect(shot.y > FIELD.height || shot.x < 0 || shot.x > FIELD.width).toBe(true);
    }
  });

  const busiest = (stage: number) => {
    const world = formed(stage);
    const most = { divers: 0, bullets: 0 };
    for (let tick = 0; tick < 1500; tick++) {
      step(world, SAFE);
      most.divers = Math.max(
        most.divers,
        world.field.fighters.filter(({ isAttacking }) => isAttacking).length,
      );
      most.bullets = Math.max(most.bullets, world.field.enemyShots.length);
    }
    return most;
  };

  it('divers at once: 2 on stage 1, 4 by stage 9, and 7 by stage 24 and after', () => {
    expect([1, 9, 24, 40].map((stage) => busiest(stage).divers)).toEqual([2, 4, 7, 7]);
  });

  it('at most eight enemy bullets fall', () => {
    expect(busiest(24).bullets).toBe(8);
  });

  it('the last few survivors dive without rest', () => {
    const world = formed();
    keepOnly(world, ofKind(world, 'blue').slice(0, 4));
    play(world, 60, SAFE);
    for (let tick = 0; tick < 1000; tick++) {
      step(world, SAFE);
      expect(world.field.fighters.some((other) => other.is('formation') && other.stateTicks > 40)).toBe(
        false,
      );
    }
  });
});

describe('stages', () => {
  it('each is harder: faster dives, launched sooner, with more fire', () => {
    for (let stage = 2; stage <= 24; stage++) {
      const [before, now] = [difficultyOf(stage - 1), difficultyOf(stage)];
      expect(now.divePxPerTick).toBeGreaterThan(before.divePxPerTick);
      expect(now.launchGapTicks).toBeLessThan(before.launchGapTicks);
      expect(now.shotsPerDive).toBeGreaterThan(before.shotsPerDive);
      expect(now.divers).toBeGreaterThanOrEqual(before.divers);
    }
  });

  it('come in three tiers, each with new paths, larger wings and earlier dives', () => {
    const survey = (stage: number) => {
      const world = new GalagaWorld(1, 'classic', stage);
      const paths = new Set<string>();
      let wing = 0;
      let arrivedAtFirstDive = 0;
      for (let tick = 0; tick < 2500; tick++) {
        step(world, SAFE);
        const { fighters } = world.field;
        for (const { state } of fighters) if ('flight' in state) paths.add(state.flight.course.path);
        wing = Math.max(
          wing,
          fighters.filter((other) => other.is('diving') && other.stateTicks === 0).length,
        );
        if (wing > 0) arrivedAtFirstDive ||= fighters.length;
      }
      return { tier: world.field.difficulty.tier, paths: [...paths], wing, arrivedAtFirstDive };
    };
    const [early, middle, late] = [survey(2), survey(8), survey(14)];
    expect([early, middle, late].map(({ tier, wing }) => `${tier} ${wing}`)).toEqual([
      'early 1',
      'middle 2',
      'late 3',
    ]);
    expect(middle.paths.filter((path) => !early.paths.includes(path))).not.toEqual([]);
    expect(late.paths.filter((path) => !middle.paths.includes(path))).not.toEqual([]);
    expect(early.arrivedAtFirstDive).toBe(40);
    expect(middle.arrivedAtFirstDive).toBeLessThan(40);
    expect(late.arrivedAtFirstDive).toBeLessThan(middle.arrivedAtFirstDive);
  });

  it('are announced, and the next follows when the last fighter is gone', () => {
    const world = new GalagaWorld(1, 'classic');
    expect(step(world)).toEqual([{ type: 'stageStarted', stage: 1, kind: 'swarm', tier: 'early' }]);
    expect(world.banner).toMatchObject({ name: 'stage', stage: 1 });

    const cleared = formed();
    keepOnly(cleared, ofKind(cleared, 'blue').slice(0, 1));
    expect(only(destroy(cleared, cleared.field.fighters[0]!), 'stageCleared')).toMatchObject([{ stage: 1 }]);
    expect(only(play(cleared, 100), 'stageStarted')).toMatchObject([{ stage: 2 }]);
  });

  it('wear badges of 50, 30, 20, 10, 5 and 1', () => {
    expect([1, 7, 29, 96].map((stage) => new GalagaWorld(1, 'classic', stage).badges)).toEqual([
      [1],
      [5, 1, 1],
      [20, 5, 1, 1, 1, 1],
      [50, 30, 10, 5, 1],
    ]);
  });
});
