import { listGames, RealApp } from '../RealApp';
import type { Row } from '../Row';

const PLAY_MS = 20_000;
const KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

async function megabytesInPlay(app: RealApp): Promise<number> {
  const { keyboard } = app.page;
  await keyboard.press('Escape');
  await app.press('Settings');
  // So that the run is still going when it is measured.
  await app.page.getByRole('checkbox', { name: 'Invincibility' }).check();
  await app.press('Back', 'Resume');
  await keyboard.down('Space');
  for (const key of KEYS) await keyboard.press(key, { delay: PLAY_MS / KEYS.length });
  return app.megabytes();
}

export async function measure(): Promise<Row[]> {
  if (process.platform !== 'linux') return [];
  // The first program on a new display takes 30 MB more, as GTK loads OpenGL to look the display over.
  await RealApp.withEmptyWindow(async () => {});
  const empty = await RealApp.withEmptyWindow(async (app) => {
    await app.page.waitForTimeout(PLAY_MS);
    return app.megabytes();
  });

  const rows: Row[] = [];
  for (const { id, title } of listGames()) {
    const ours = await RealApp.withApp(['--game', id, '--seed', '1'], megabytesInPlay);
    const reference = `${ours.toFixed(0)} MB; an empty window ${empty.toFixed(0)} MB`;
    rows.push({
      what: `${title}: memory in play`,
      measured: ours / empty,
      unit: 'x',
      reference,
      target: { atMost: 1.5 },
    });
  }
  return rows;
}
