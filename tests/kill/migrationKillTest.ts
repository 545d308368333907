import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, watch } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { copyReleased } from '../../electron/store/testing/stores';
import { openCleanly } from './openCleanly';

/**
 * Kills the migration of the released data folder at random moments. Throws, leaving the folder to look at, unless the
 * next launch finds what an undisturbed one does. Returns how many kills came before its end.
 */
export async function migrationKillTest(kills: number): Promise<number> {
  const undisturbed = await migrate(null);
  let cutOff = 0;
  for (let kill = 0; kill < kills; kill++) {
    const { folder, records, wasKilled } = await migrate(Math.random() * undisturbed.writingMs);
    assert.deepEqual(records, undisturbed.records, `Something is missing from ${folder}.`);
    rmSync(folder, { recursive: true });
    if (wasKilled) cutOff++;
  }
  rmSync(undisturbed.folder, { recursive: true });
  return cutOff;
}

interface Migration {
  readonly folder: string;
  /** As the next launch finds them, less the times, which differ from one migration to the next. */
  readonly records: unknown;
  /** From the first change in the folder to the end of the process. */
  readonly writingMs: number;
  readonly wasKilled: boolean;
}

async function migrate(killAfterMs: number | null): Promise<Migration> {
  const folder = mkdtempSync(path.join(tmpdir(), 'pentacade-kill-test-'));
  copyReleased(folder);
  let firstChange = 0;
  const watcher = watch(folder).once('change', () => {
    firstChange = performance.now();
    if (killAfterMs !== null) setTimeout(() => migrator.kill('SIGKILL'), killAfterMs);
  });
  const migrator = spawn(process.execPath, ['--import', 'tsx', 'migrator.ts', folder], {
    cwd: import.meta.dirname,
    stdio: 'inherit',
  });
  await once(migrator, 'close');
  watcher.close();
  const writingMs = performance.now() - firstChange;
  const wasKilled = migrator.signalCode === 'SIGKILL';
  assert.ok(wasKilled || migrator.exitCode === 0, 'The migrator failed by itself.');

  const { player, ...machine } = (await openCleanly(folder)).records();
  const saves = new Map(player.saves.map((save) => [save.game, save]));
  const records = { ...machine, ...player, saves, profile: { ...player.profile, createdAt: null } };
  return { folder, records, writingMs, wasKilled };
}
