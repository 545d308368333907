// The first frames of a level, which have the most to bake.
import { loadGames } from '../../../src/controller/games';
import type { GameDefinition } from '../../../src/controller/GameDefinition';
import type { World } from '../../../src/model/core/World';
import type { CyberionWorld } from '../../../src/model/cyberion/CyberionWorld';
import { courseOf } from '../../../src/model/ninja/Course';
import { NinjaWorld } from '../../../src/model/ninja/NinjaWorld';
import { campaign, ninjaRules, shadow } from '../../../src/model/ninja/shipped';
import { contextOf, newCanvas } from '../../../src/view/core/canvas';
import { reportGraphicsReset } from '../../../src/view/core/graphicsReset';
import { ninjaLook } from '../../../src/view/ninja/look';
import { picturesAhead } from '../../../src/view/ninja/picturesAhead';
import { autopilotInputs, newRun } from '../autopilotRun';
import { DRAW_OPTIONS } from '../measureFrames';
import type { Row } from '../Row';
import { percentile, timeOf } from '../timing';

const FRAME_MS = 16.7;
/** Each figure is the best of these, each from an empty cache. */
const ROUNDS = 3;
/** By then the doors are open, and all that is in view has been baked. */
const OPENING_FRAMES = 20;

/** Play is drawn for this long before a level starts, and is hurried through unseen until then. */
const RUN_UP_FRAMES = 90;
const MOST_STARTS = 12;

const levelOf = ({ level }: World): number => level;
const PLACE_IN: Readonly<Record<string, (world: World) => number>> = {
  arcade: levelOf,
  voyage: levelOf,
  escape: levelOf,
  career: levelOf,
  story: (world) => (world as CyberionWorld).journey.scene.id,
};

export async function measure(): Promise<Row[]> {
  const rows = await measureSakura();
  for (const game of await loadGames()) {
    for (const { id } of game.rules.modes) {
      const placeIn = PLACE_IN[id];
      if (placeIn !== undefined) rows.push(await measureRun(game, id, placeIn));
    }
  }
  return rows;
}

/** Each move to a new stage, wave, night or scene in the autopilot's run. */
async function measureRun(
  { rules, look }: GameDefinition,
  mode: string,
  placeIn: (world: World) => number,
): Promise<Row> {
  const inputs = autopilotInputs(rules, mode);
  const rehearsal = newRun(rules, mode).world;
  const seen = new Set([placeIn(rehearsal)]);
  const starts = inputs
    .flatMap((input, tick) => {
      rehearsal.step(input);
      return seen.size < seen.add(placeIn(rehearsal)).size ? [tick] : [];
    })
    .slice(0, MOST_STARTS);

  const { world } = newRun(rules, mode);
  const view = look.createView();
  const context = contextOf(newCanvas(look.field));
  const slowest = starts.map(() => 0);
  for (const [tick, input] of inputs.entries()) {
    const step = (): void => view.advance(world, world.step(input));
    const index = starts.findIndex((start) => tick < start + OPENING_FRAMES);
    const start = starts[index];
    if (start === undefined) break;
    if (tick < start - RUN_UP_FRAMES) {
      step();
      continue;
    }
    const ms = await timeFrame(context, () => {
      step();
      view.draw(context, world, DRAW_OPTIONS);
    });
    if (tick >= start) slowest[index] = Math.max(slowest[index] ?? 0, ms);
  }
  return slowestOf(`${rules.title}, ${mode}: a frame as a level opens`, slowest);
}

/** Every level as a run's first, with only what the Main Menu's demo has had baked ahead. */
async function measureSakura(): Promise<Row[]> {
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
        times.push(
          await timeFrame(context, () => {
            world ??= new NinjaWorld(courseOf({ seed: 1, mode: 'campaign', level }), 1);
            view.advance(world, world.step(ninjaRules.idleInput));
            view.draw(context, world, DRAW_OPTIONS);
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
  return slowestOf(`Sakura: ${what}`, best);
}

async function timeFrame(context: CanvasRenderingContext2D, work: () => void): Promise<number> {
  await new Promise(requestAnimationFrame);
  return timeOf(() => {
    work();
    context.getImageData(0, 0, 1, 1);
  });
}

function slowestOf(what: string, times: readonly number[]): Row {
  return {
    what: `${what}, the slowest`,
    measured: Math.max(...times),
    unit: 'ms',
    reference: `median of ${times.length}: ${percentile(times, 50).toFixed(1)} ms`,
    target: { atMost: FRAME_MS },
  };
}
