import { sumOf } from '../../../src/model/core/sumOf';
import { secondsToTicks } from '../../../src/model/core/time';
import { FIELD } from '../../../src/model/zombie/tuning';
import { ZombieWorld } from '../../../src/model/zombie/ZombieWorld';
import { contextOf, newCanvas } from '../../../src/view/core/canvas';
import { arenaLook } from '../../../src/view/zombie/look';
import { DRAW_OPTIONS } from '../measureFrames';
import type { Row } from '../Row';
import { timeOf } from '../timing';
import { pressOn } from './horde.page';

const CROWD = 3000;
const WARM_UP_TICKS = secondsToTicks(3);
const MEASURED_TICKS = secondsToTicks(10);

/** The two worlds play `horde`'s scene in turn. Today's is drawn before each step, so that neither finds the caches warm. */
export async function compareWith(FirstWorld: typeof ZombieWorld): Promise<Row[]> {
  const first = { world: new FirstWorld(1, 'horde'), ms: 0 };
  const today = { world: new ZombieWorld(1, 'horde', 1), ms: 0 };
  const view = arenaLook.createView();
  const context = contextOf(newCanvas(FIELD));
  for (let tick = -WARM_UP_TICKS; tick < MEASURED_TICKS; tick++) {
    for (const side of [first, today]) {
      await new Promise(requestAnimationFrame);
      view.draw(context, today.world, DRAW_OPTIONS);
      context.getImageData(0, 0, 1, 1);
      const input = pressOn(side.world, CROWD);
      const ms = timeOf(() => side.world.step(input));
      if (tick >= 0) side.ms += ms / MEASURED_TICKS;
    }
  }

  const placesIn = ({ arena }: ZombieWorld): number => sumOf(arena.zombies, ({ id, x, y }) => id * x + y);
  if (placesIn(first.world) !== placesIn(today.world))
    throw new Error('The two hordes have gone different ways.');
  return [
    {
      what: `Horde: the step at ${CROWD} zombies, against the first release's`,
      measured: first.ms / today.ms,
      unit: 'x',
      reference: `${today.ms.toFixed(2)} ms against ${first.ms.toFixed(2)}`,
      target: { atLeast: 3 },
    },
  ];
}
