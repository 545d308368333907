import { App } from '../../e2e/support/App';
import { listGames } from '../../e2e/support/cli';
import type { DataFolder } from '../../e2e/support/DataFolder';
import { gifOf } from './gifOf';

const FILM = { framesAGame: 22, secondsAFrame: 0.08 };

interface Moment {
  readonly mode: string;
  readonly seed: number;
  readonly seconds: number;
  readonly keys: readonly string[];
}

/** A busy moment of each game's autopilot, and the keys that keep it busy for two seconds more. */
const MOMENTS: Readonly<Record<string, Moment>> = {
  galaga: { mode: 'voyage', seed: 1, seconds: 272, keys: ['Space'] },
  zombie: { mode: 'escape', seed: 1, seconds: 395, keys: ['Space'] },
  taxi: { mode: 'career', seed: 1, seconds: 250, keys: ['ArrowUp'] },
  ninja: { mode: 'shadow', seed: 1, seconds: 150, keys: ['ArrowLeft'] },
  cyberion: { mode: 'story', seed: 1, seconds: 200, keys: ['z'] },
};

/** The README's pictures, by file name: each game, and a film of them all. */
export async function photograph(data: DataFolder): Promise<Map<string, Uint8Array>> {
  const pictures = new Map<string, Uint8Array>();
  const film: Uint8Array[] = [];
  for (const [id, { mode, seconds, seed }] of Object.entries(MOMENTS))
    data.storeAutopilotRun(id, mode, seconds, seed);

  const app = await App.launch(data.path, ['--seed', '1']);
  try {
    await app.stopClock();
    await app.reload();
    await app.run(3);

    for (const { id, title } of listGames()) {
      const moment = MOMENTS[id];
      if (moment === undefined) continue;
      const frames = await filmGame(app, title, moment);
      pictures.set(`${id}.png`, frames[(FILM.framesAGame / 4) | 0] ?? new Uint8Array());
      film.push(...frames);
    }
  } finally {
    await app.close();
  }
  return pictures.set('tour.gif', gifOf(film, FILM.secondsAFrame));
}

async function resume(app: App, title: string): Promise<void> {
  await app.chooseGame(title);
  await app.press('Continue');
  await app.runUntilScreen('game', 5);
  await app.press('Resume');
}

async function filmGame(app: App, title: string, { keys }: Moment): Promise<Uint8Array[]> {
  // The goals that the run has met are announced once, so a rehearsal keeps their cards out of the film.
  await resume(app, title);
  await app.run(FILM.secondsAFrame);
  await app.reload();

  await resume(app, title);
  for (const key of keys) await app.keyboard.down(key);

  const frames: Uint8Array[] = [];
  while (frames.length < FILM.framesAGame) {
    await app.run(FILM.secondsAFrame);
    frames.push(await app.page.screenshot());
  }
  for (const key of keys) await app.keyboard.up(key);
  await app.reload();
  return frames;
}
