import { describe, expect, it } from 'vitest';
import { destroy, formed, keepOnly, ofKind, only, play, SAFE, until, waitFor } from '../testing/play';

function withEnemiesLeft(stage: number, count: number) {
  const world = formed(stage);
  keepOnly(world, ofKind(world, 'blue').slice(0, count));
  return world;
}

describe('splitters', () => {
  it.each([
    [2, 9, 0],
    [4, 10, 0],
    [4, 9, 1],
  ])('on stage %i with %i enemies left, %i blinks and splits', (stage, enemies, splits) => {
    const events = play(withEnemiesLeft(stage, enemies), 1200, SAFE);
    expect([only(events, 'splitStarted').length, only(events, 'fighterSplit').length]).toEqual([
      splits,
      splits,
    ]);
  });

  it.each([
    [4, 1000],
    [6, 1000],
    [8, 2000],
    [10, 2000],
    [12, 3000],
    [14, 3000],
    [16, 1000],
  ])('on stage %i the three pay 160 each, and %i for all', (stage, bonus) => {
    const world = withEnemiesLeft(stage, 9);
    waitFor(world, ({ kind }) => kind === 'splinter');
    const splinters = ofKind(world, 'splinter');
    keepOnly(world, splinters);
    const events = splinters.flatMap((splinter) => destroy(world, splinter));
    expect(only(events, 'fighterDestroyed').map(({ points }) => points)).toEqual([160, 160, 160]);
    expect(world.score).toBe(480 + bonus);
  });

  it('leave for good if they are missed, and two of three pay no bonus', () => {
    const world = withEnemiesLeft(4, 9);
    waitFor(world, ({ kind, y }) => kind === 'splinter' && y > 200);
    keepOnly(world, ofKind(world, 'splinter'));
    for (const splinter of world.field.fighters.slice(0, 2)) destroy(world, splinter);
    until(world, () => world.level === 5);
    expect(world.score).toBe(320);
  });

  it('do not split if shot while blinking', () => {
    const world = withEnemiesLeft(4, 9);
    destroy(
      world,
      waitFor(world, (fighter) => fighter.is('splitting')),
    );
    expect(only(play(world, 300, SAFE), 'fighterSplit')).toEqual([]);
  });
});
