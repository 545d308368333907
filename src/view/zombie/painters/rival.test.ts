import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Run } from '../../../model/core/Run';
import { zombieRules } from '../../../model/zombie/rules';
import { silentContext, withoutCanvas } from '../../testing/withoutCanvas';
import { zombieLook } from '../look';

const OPTIONS = { blend: 1, reducedMotion: false, bestScore: 0, labelFor: String };

beforeAll(withoutCanvas);
afterAll(() => vi.unstubAllGlobals());

test.each(['survival', 'horde', 'escape'])(
  'in %s a ghost is drawn where it stands, and only in the same wave',
  (mode) => {
    const { world } = Run.start(zombieRules, { mode, seed: 1, level: null, ranked: true }) as any;
    const view = zombieLook.createView();
    const placesDrawn = (ghost) => {
      const context = silentContext();
      const places: number[][] = [];
      context.drawImage = (_picture, x, y) => void places.push([x, y]);
      view.draw(context, world, { ...OPTIONS, ghost });
      return places;
    };
    const here = zombieRules.whereaboutsOf!(world)!;
    const [plain, near, far] = [null, here, { ...here, x: here.x + 50, y: here.y + 20 }].map(placesDrawn);
    const shifts = near.map(([x, y], index) => [far[index][0] - x, far[index][1] - y]);

    expect(here).toMatchObject(world.player.position);
    expect(near).toHaveLength(plain.length + 1);
    expect(shifts.filter(([x, y]) => x || y)).toEqual([[50, -20]]);
    expect(placesDrawn({ ...here, place: 2 })).toEqual(plain);
  },
);
