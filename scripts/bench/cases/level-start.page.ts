// The first frame of each of Sakura's levels, with only what the Main Menu's demo has had baked ahead.
import { courseOf } from '../../../src/model/ninja/Course';
import { NinjaWorld } from '../../../src/model/ninja/NinjaWorld';
import { campaign, shadow } from '../../../src/model/ninja/shipped';
import { contextOf, newCanvas } from '../../../src/view/core/canvas';
import { reportGraphicsReset } from '../../../src/view/core/graphicsReset';
import { ninjaLook } from '../../../src/view/ninja/look';
import { picturesAhead } from '../../../src/view/ninja/picturesAhead';
import type { Row } from '../Row';
import { percentile, timeOf } from '../timing';

const FRAME_MS = 16.7;
/** Each figure is the best of these, each from an empty cache. */
const ROUNDS = 5;
const OPTIONS = { blend: 1, reducedMotion: false, bestScore: 0, labelFor: (action: string) => action };

export async function measure(): Promise<Row[]> {
  const [pictures, starts]: [number[][], number[][]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    reportGraphicsReset();
    pictures.push(timePictures());
    starts.push(await timeStarts());
  }
  return [rowOf('a picture baked ahead', pictures), rowOf("a level's first frame", starts)];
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
      await new Promise(requestAnimationFrame);
      const level = levels.practiceOf(index + 1);
      times.push(
        timeOf(() => {
          const world = new NinjaWorld(courseOf({ seed: 1, mode: 'campaign', level }), 1);
          ninjaLook.createView().draw(context, world, OPTIONS);
          context.getImageData(0, 0, 1, 1);
        }),
      );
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
