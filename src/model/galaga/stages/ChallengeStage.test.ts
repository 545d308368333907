import { describe, expect, it } from 'vitest';
import type { GalagaEvent } from '../GalagaEvent';
import { GalagaWorld } from '../GalagaWorld';
import { isOffScreen } from '../space';
import { only, SAFE, shoot, step, toward, until } from '../testing/play';
import { GUN, SHIP } from '../tuning';

const isOver = (world: GalagaWorld) => world.campaign.phase.name === 'results';

/** Shoots fighters as they appear, until it has destroyed so many. */
function shootDown(stage: number, most: number) {
  const world = new GalagaWorld(1, 'arcade', stage);
  const events: GalagaEvent[] = [];
  while (!isOver(world)) {
    const fighter = world.field.fighters.find((other) => !isOffScreen(other) && other.stateTicks > 6);
    const wantsMore = only(events, 'fighterDestroyed').length < most;
    events.push(...(fighter && wantsMore ? shoot(world, fighter) : step(world, SAFE)));
  }
  return { world, events };
}

describe('challenge stages', () => {
  it('are stages 3, 7, 11 and so on', () => {
    const stages = Array.from({ length: 20 }, (_, index) => index + 1);
    const isChallenge = (stage: number) =>
      new GalagaWorld(1, 'classic', stage).campaign.stage.kind === 'challenge';
    expect(stages.filter(isChallenge)).toEqual([3, 7, 11, 15, 19]);
  });

  it('send five waves of eight through without attacking, in eight patterns', () => {
    const patterns = [3, 7, 11, 15, 19, 23, 27, 31, 35].map((stage) => {
      const world = new GalagaWorld(1, 'arcade', stage);
      const seen = new Set<unknown>();
      const paths = new Set<string>();
      let lowestY = 0;
      const watch = () => {
        for (const fighter of world.field.fighters) {
          seen.add(fighter);
          lowestY = Math.max(lowestY, fighter.y);
          if ('flight' in fighter.state) paths.add(fighter.state.flight.course.path);
        }
        return isOver(world);
      };
      const events = until(world, watch, {});
      expect([only(events, 'waveEntered').length, seen.size, only(events, 'enemyFired').length]).toEqual([
        5, 40, 0,
      ]);
      expect(lowestY).toBeLessThan(SHIP.y - 16);
      return [...paths].join();
    });
    expect(new Set(patterns).size).toBe(8);
    expect(patterns[8]).toBe(patterns[0]);
  });

  it.each([
    [3, 100, 1000],
    [7, 160, 1000],
    [11, 160, 1500],
    [15, 160, 1500],
    [19, 160, 2000],
    [23, 160, 2000],
    [27, 160, 3000],
    [35, 100, 3000],
  ])('on stage %i a kill pays %i, each of 4 bosses 400, and a whole wave %i', (stage, kill, wave) => {
    const { events } = shootDown(stage, 40);
    const paid = only(events, 'fighterDestroyed').map(({ points }) => points);
    expect(paid.sort((a, b) => a - b)).toEqual([...Array(36).fill(kill), 400, 400, 400, 400]);
    expect(only(events, 'squadBonus').map(({ points }) => points)).toEqual(Array(5).fill(wave));
  });

  it('end with 100 a kill, and a broken wave pays no bonus', () => {
    const { world } = shootDown(3, 7);
    expect(world.banner).toMatchObject({ name: 'results', hits: 7, bonus: 700, perfect: false });
    expect(world.score).toBe(1400);
  });

  it('a perfect stage 3 pays 20,200, to one ship that has learnt where to stand', () => {
    const world = new GalagaWorld(1, 'classic', 3);
    const standX = [104, 124, 134, 110, 110];
    const hasShot = () =>
      world.field.fighters.some(({ x, y, previousX, previousY }) => {
        const ticks = (SHIP.y - y) / (GUN.shotPxPerTick + y - previousY);
        return Math.abs(x + (x - previousX) * ticks - world.ship.x) < 7;
      });
    let wavesDowned = 0;
    while (!isOver(world)) {
      const events = step(world, { move: toward(world, standX[wavesDowned]!), fire: hasShot() });
      wavesDowned += only(events, 'squadBonus').length;
    }
    expect(world.banner).toMatchObject({ hits: 40, bonus: 10_000, perfect: true });
    expect(world.score).toBe(20_200);
  });
});
