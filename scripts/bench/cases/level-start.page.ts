// The first frames of each of Sakura's levels, with only what the Main Menu's demo has had baked ahead.
import { courseOf } from '../../../src/model/ninja/Course';
import { NinjaWorld } from '../../../src/model/ninja/NinjaWorld';
import { campaign, ninjaRules, shadow } from '../../../src/model/ninja/shipped';
import { contextOf, newCanvas } from '../../../src/view/core/canvas';
import { reportGraphicsReset } from '../../../src/view/core/graphicsReset';
import { ninjaLook } from '../../../src/view/ninja/look';
import { picturesAhead } from '../../../src/view/ninja/picturesAhead';
import type { Row } from '../Row';
import { percentile, timeOf } from '../timing';

const FRAME_MS = 16.7;
/** Each figure is the best of these, each from an empty cache. */
const ROUNDS = 3;
/** By then the doors are open, and all that is in view has been baked. */
const OPENING_FRAMES = 20;
const OPTIONS = { blend: 1, reducedMotion: false, bestScore: 0, labelFor: (action: string) => action };

export async function measure(): Promise<Row[]> {
  const [pictures, starts]: [number[][], number[][]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    reportGraphicsReset();
    pictures.push(timePictures());
    starts.push(await timeStarts());
  }
  return [rowOf('a picture baked ahead', pictures), rowOf('a frame as a level opens', starts)];
}

function timePictures(): number[] {
  const [baking, times] = [picturesAhead(), [] as number[]];
  for (let isDone = false; !isDone;) times.push(timeOf(() => (isDone = baking.next().done === true)));
  return times;
}

async function timeStarts(): Promise<number[]> {
  const context = contextOf(newCanvas(ninjaLook.field));
  const times: number[] = [];
  for (const levels of [campaign, shadow]) {
    for (const index of levels.ids.keys()) {
      const level = levels.practiceOf(index + 1);
      let world: NinjaWorld | undefined;
      const view = ninjaLook.createView();
      for (let frame = 0; frame < OPENING_FRAMES; frame++) {
        await new Promise(requestAnimationFrame);
        times.push(
          timeOf(() => {
            world ??= new NinjaWorld(courseOf({ seed: 1, mode: 'campaign', level }), 1);
            view.advance(world, world.step(ninjaRules.idleInput));
            view.draw(context, world, OPTIONS);
            context.getImageData(0, 0, 1, 1);
          }),
        );
      }
    }
  }
  return times;
}

function rowOf(what: string, rounds: readonly number[][]): Row {
  const best = (rounds[0] ?? []).map((_, index) =>
    Math.min(...rounds.map((times) => times[index] ?? Infinity)),
  );
  return {
    what: `Sakura: ${what}, the slowest`,
    measured: Math.max(...best),
    unit: 'ms',
    reference: `median ${percentile(best, 50).toFixed(1)} ms`,
    target: { atMost: FRAME_MS },
  };
}
