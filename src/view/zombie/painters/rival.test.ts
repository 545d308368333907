import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Run } from '../../../model/core/Run';
import { zombieRules } from '../../../model/zombie/rules';
import { drawGhost } from '../../core/drawGhost';
import { silentContext, withoutCanvas } from '../../testing/withoutCanvas';
import { zombieLook } from '../look';

vi.mock('../../core/drawGhost');
beforeAll(withoutCanvas);
afterAll(() => vi.unstubAllGlobals());

test.each(['survival', 'horde', 'escape'])(
  'in %s a ghost is drawn where its player stood, and only in the same wave',
  (mode) => {
    const { world } = Run.start(zombieRules, { mode, seed: 1, level: null, ranked: true }) as any;
    const here = zombieRules.whereaboutsOf!(world)!;
    const view = zombieLook.createView();
    vi.mocked(drawGhost).mockClear();
    for (const ghost of [here, { ...here, place: 2 }, null])
      view.draw(silentContext(), world, {
        blend: 1,
        reducedMotion: false,
        bestScore: 0,
        labelFor: String,
        ghost,
      });
    expect(vi.mocked(drawGhost).mock.calls.map(([, , x, y]) => [x, y])).toEqual([
      [world.player.x, -world.player.y],
    ]);
  },
);
