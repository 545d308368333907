import { expect, test } from 'vitest';
import { distance } from '../../core/geometry';
import { Random } from '../../core/Random';
import { quiet, SAFE, step } from './testing/play';
import { watchRandomRun } from './testing/watchRandomRun';
import { WAVES } from './waves/waves';

test('over 200 random runs, no zombie sticks on a wall and no wave stalls', () => {
  const faults = Array.from({ length: 200 }, (_, seed) =>
    watchRandomRun(seed, 1 + (seed % WAVES.length)).faults.map((fault) => `Seed ${seed}: ${fault}`),
  );
  expect(faults.flat()).toEqual([]);
});

test.each([3, 6, 9, 14])(
  'in the place of wave %i, there is nowhere to hide: a zombie reaches every spot',
  (wave) => {
    const random = new Random(wave);
    const { plan } = quiet({ wave }).arena;
    const unreached = plan.placesOf('.').filter((tile) => {
      const world = quiet({ wave });
      // Pressed as near to the walls as a body can get.
      const spot = plan.settled(
        { x: tile.x + random.between(-11, 11), y: tile.y + random.between(-11, 11) },
        tile,
      );
      world.player.jumpTo(spot);
      const zombie = world.arena.place({
        kind: 'runner',
        position: random.pick(plan.entrances),
        isMarked: false,
        stride: 1,
      });
      while (world.arena.ticks < 700 && distance(zombie, spot) >= zombie.radiusPx + 6) step(world, SAFE);
      return world.arena.ticks === 700;
    });
    expect(unreached).toEqual([]);
  },
);
