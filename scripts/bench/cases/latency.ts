import { listGames, RealApp } from '../RealApp';
import type { Row } from '../Row';

/** The stopped clock's frames are 16 ms apart. */
const FRAME_MS = 16;
const FRAMES_WATCHED = 6;

/** Past any opening banner, and on a frame after which a tick is due. */
const OPENING_MS = 3200;

const KEYS = ['ArrowRight', 'ArrowDown', 'Space'];

/** Everything drawn on each of the next frames of a new game, with the keys pressed just before them or not. */
async function framesAfter(app: RealApp, keys: readonly string[]): Promise<string[]> {
  const { page } = app;
  await app.stopClock();
  await app.press('Start New Game');
  await page.clock.runFor(OPENING_MS);
  for (const key of keys) await page.keyboard.down(key);

  const frames: string[] = [];
  while (frames.length < FRAMES_WATCHED) {
    await page.clock.runFor(FRAME_MS);
    frames.push(
      await page.evaluate(() => [...document.querySelectorAll('canvas')].map((c) => c.toDataURL()).join()),
    );
  }
  return frames;
}

export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { id, title } of listGames()) {
    const film = (keys: readonly string[]): Promise<string[]> =>
      RealApp.withApp(['--game', id, '--seed', '1'], (app) => framesAfter(app, keys));
    const [untouched, again, pressed] = [await film([]), await film([]), await film(KEYS)];
    const repeats = untouched.every((frame, index) => frame === again[index]);
    const first = pressed.findIndex((frame, index) => frame !== untouched[index]);
    rows.push({
      what: `${title}: key press to changed picture`,
      measured: repeats && first >= 0 ? first + 1 : NaN,
      unit: 'frames',
      reference: 'the same seed with no key',
      target: { atMost: 1 },
    });
  }
  return rows;
}
