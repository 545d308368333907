import { rotate } from '../../../src/model/core/geometry';
import { secondsToTicks } from '../../../src/model/core/time';
import { CHAPTER_TICKS } from '../../../src/model/records/StoredRun';
import { BOOKMARK_TICKS } from '../../../src/model/replay/Bookmarks';
import { Recorder } from '../../../src/model/replay/Recorder';
import { zombieRules } from '../../../src/model/zombie/rules';
import { FIELD, HORDE } from '../../../src/model/zombie/tuning';
import type { ZombieEvent } from '../../../src/model/zombie/ZombieEvent';
import { IDLE, type ZombieInput } from '../../../src/model/zombie/ZombieInput';
import type { ZombieWorld } from '../../../src/model/zombie/ZombieWorld';
import { contextOf, newCanvas } from '../../../src/view/core/canvas';
import { arenaLook } from '../../../src/view/zombie/look';
import { newRun } from '../autopilotRun';
import { DRAW_OPTIONS } from '../measureFrames';
import type { Row } from '../Row';
import { percentile, timeOf } from '../timing';

const FRAME_MS = 16.7;
/** Past the start of a second chapter, whose snapshot has to be packed. */
const SECONDS = 32;
/** More often than in play, for the sake of samples. */
const SAVE_TICKS = 2 * BOOKMARK_TICKS;
const SHOP_FRAMES = 5;

/** The frames of a full horde that have more to do than the rest, each beside an ordinary one. */
export async function measure(): Promise<Row[]> {
  const recorder = new Recorder(newRun(zombieRules, 'horde'));
  const world = recorder.run.world as ZombieWorld;
  const { arena, spawner } = world;
  while (arena.zombies.length < HORDE.mostZombies)
    spawner.place(
      'frail',
      rotate({ x: arena.random.between(40, 600), y: 0 }, arena.random.between(0, 360)),
      arena,
    );

  const view = arenaLook.createView();
  const context = contextOf(newCanvas(FIELD));
  const frame = async (input: Partial<ZombieInput>, saves = false): Promise<number> => {
    await new Promise(requestAnimationFrame);
    return timeOf(() => {
      // The clone is what sending it to the main process costs the page.
      if (saves) structuredClone(recorder.save());
      view.advance(world, recorder.step({ ...IDLE, ...input, invincible: true }) as ZombieEvent[]);
      view.draw(context, world, DRAW_OPTIONS);
      context.getImageData(0, 0, 1, 1);
    });
  };

  const frames = [0];
  for (let tick = 0; tick < secondsToTicks(SECONDS); tick++)
    frames.push(await frame({}, recorder.isCheapToSave && tick % SAVE_TICKS === 0));
  const shopping: number[] = [];
  while (shopping.length < SHOP_FRAMES) shopping.push(await frame({ toggleShop: shopping.length === 0 }));

  // A snapshot's work falls in two frames, and the slower of them counts.
  const seconds = Array.from({ length: SECONDS - 1 }, (_, index) => (index + 1) * BOOKMARK_TICKS);
  const pairAt = (tick: number): number => Math.max(...frames.slice(tick, tick + 2));
  const marking = seconds.filter((tick) => tick % SAVE_TICKS !== 0).map(pairAt);
  const saving = seconds.filter((tick) => tick % SAVE_TICKS === 0).map(pairAt);
  const packing = frames.slice(CHAPTER_TICKS + 2, CHAPTER_TICKS + BOOKMARK_TICKS / 2 + 1);

  const usualMs = percentile(frames, 50);
  const rowOf = (what: string, measured: number): Row => ({
    what: `A full horde: ${what}`,
    measured,
    unit: 'ms',
    reference: `${(measured / usualMs).toFixed(1)}x an ordinary frame's ${usualMs.toFixed(1)} ms`,
    target: { atMost: FRAME_MS },
  });
  return [
    rowOf('a frame that marks a place to rewind to', percentile(marking, 50)),
    rowOf('a frame that autosaves', percentile(saving, 50)),
    rowOf('the frame that opens a chapter, and autosaves', pairAt(CHAPTER_TICKS)),
    rowOf('the slowest frame as a chapter is packed', Math.max(...packing)),
    rowOf('the slowest frame as the shop opens', Math.max(...shopping)),
  ];
}
