// Runs in the window: plays a real world through the app's own frame, loop and view, and times it.
import { GameLoop } from '../../src/controller/services/GameLoop';
import type { BaseInput, World, WorldEvent } from '../../src/model/core/World';
import { GameFrame } from '../../src/view/GameFrame';
import type { GameLook } from '../../src/view/GameLook';
import '../../src/view/page.css';
import type { Row } from './Row';
import { percentile, timeOf } from './timing';

/** Time for pictures to be baked and for code to be compiled. */
const WARM_UP_MS = 3000;
const MEASURED_MS = 10_000;

/** How long the world is played for. */
export const FRAMES_SECONDS = (WARM_UP_MS + MEASURED_MS) / 1000;

/** The target for an ordinary scene's step and draw, at the 99th percentile. */
export const ORDINARY_SCENE_MS = 4;

/** A display's "60" is 59.94, and a clock's edge can cost a frame. */
const FULL_RATE_FPS = 59;

export const DRAW_OPTIONS = {
  blend: 1,
  reducedMotion: false,
  bestScore: 0,
  labelFor: (action: string) => action,
};

export interface Staging<W, Event, Input> {
  /** Begins each row. */
  readonly name: string;
  readonly look: GameLook<W, Event, Input>;
  readonly world: W;
  /** A crowd that is staged as a worst case has none. */
  readonly budgetMs?: number;
  /** Called before each tick, and not timed as part of it: it may also top up the scene or take a count. */
  nextInput(): Input;
}

export async function measureFrames<
  W extends World<Input, Event>,
  Event extends WorldEvent,
  Input extends BaseInput,
>(staging: Staging<W, Event, Input>): Promise<Row[]> {
  // The shell holds every game by these wider types too.
  const look = staging.look as unknown as GameLook;
  const { name, world, budgetMs } = staging;
  document.body.replaceChildren();
  const frame = new GameFrame(document.body);
  frame.backdrop.showSideArt(look);
  frame.showField(look);
  frame.panel.hasScanlines = false;

  const view = look.createView();
  const { context } = frame.panel;
  const frames: number[] = [];
  let stepMs = 0;
  const loop = new GameLoop(window);
  loop.start({
    tick() {
      const input = staging.nextInput();
      stepMs += timeOf(() => view.advance(world, world.step(input)));
    },
    draw(blend) {
      const drawMs = timeOf(() => {
        view.draw(context, world, { ...DRAW_OPTIONS, blend });
        // A canvas only records its commands until its pixels are needed, which would be after the timing.
        context.getImageData(0, 0, 1, 1);
      });
      frames.push(stepMs + drawMs);
      stepMs = 0;
    },
  });

  await wait(WARM_UP_MS);
  frames.length = 0;
  const elapsedMs = await wait(MEASURED_MS);
  loop.stop();
  if (world.outcome !== 'playing') throw new Error(`${name}: the run ended while it was being measured.`);

  const measured = (1000 * frames.length) / elapsedMs;
  return [
    { what: `${name}: frames a second`, measured, unit: 'fps', target: { atLeast: FULL_RATE_FPS } },
    {
      what: `${name}: step and draw, 99th percentile`,
      measured: percentile(frames, 99),
      unit: 'ms',
      reference: `median ${percentile(frames, 50).toFixed(1)} ms`,
      target: budgetMs === undefined ? undefined : { atMost: budgetMs },
    },
  ];
}

/** Gives the time that really passed. */
async function wait(milliseconds: number): Promise<number> {
  const start = performance.now();
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  return performance.now() - start;
}
