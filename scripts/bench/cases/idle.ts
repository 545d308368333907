import { execFileSync, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { listGames, RealApp } from '../RealApp';
import type { Row } from '../Row';

/** Long enough for the last sound to end and the audio device to be let go. */
const SETTLE_MS = 6000;
const MEASURED_MS = 10_000;

async function idleRow(what: string, app: RealApp): Promise<Row> {
  await sleep(SETTLE_MS);
  return { what, measured: await app.percentOfCore(MEASURED_MS), unit: '% of a core', target: { atMost: 2 } };
}

export async function measure(): Promise<Row[]> {
  if (process.platform !== 'linux') return [];
  const paused = await RealApp.withApp(['--game', listGames()[0]?.id ?? ''], async (app) => {
    await app.page.keyboard.press('Escape');
    await app.detach();
    return idleRow('Paused', app);
  });

  // Minimising takes a window manager.
  const manager = spawn('openbox', { stdio: 'ignore' });
  try {
    const hidden = await RealApp.withApp([], async (app) => {
      await app.detach();
      execFileSync('xdotool', [
        'search',
        '--onlyvisible',
        '--name',
        '^Pentacade$',
        'windowminimize',
        '--sync',
      ]);
      return idleRow('Minimised at the Main Menu', app);
    });
    return [paused, hidden];
  } finally {
    manager.kill();
  }
}
