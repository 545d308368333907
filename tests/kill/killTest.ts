import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { namesIn, openCleanly } from './openCleanly';
import { GAME, roundOf, scoresAfter } from './rounds';

const MAX_DELAY_MS = 60;

/** By file, the last round whose write the store confirmed. */
type Confirmed = Map<string, number>;

export interface KillReport {
  readonly kills: number;
  /** Kills that left an unfinished file behind, which proves that they cut a write off. */
  readonly killsMidWrite: number;
  readonly confirmedScores: number;
}

/** Kills a writer again and again in one data folder. Throws, leaving the folder to look at, if anything is lost. */
export async function killTest(kills: number): Promise<KillReport> {
  const folder = mkdtempSync(path.join(tmpdir(), 'pentacade-kill-test-'));
  const confirmed: Confirmed = new Map();
  let killsMidWrite = 0;
  for (let kill = 0; kill < kills; kill++) {
    await writeUntilKilled(folder, confirmed);
    if (namesIn(folder).some((name) => name.includes('.tmp-'))) killsMidWrite++;
    await checkFolder(folder, confirmed);
  }
  rmSync(folder, { recursive: true });
  return { kills, killsMidWrite, confirmedScores: confirmed.get('scores') ?? 0 };
}

async function writeUntilKilled(folder: string, confirmed: Confirmed): Promise<void> {
  const writer = spawn(process.execPath, ['--import', 'tsx', 'writer.ts', folder], {
    cwd: import.meta.dirname,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let killer: NodeJS.Timeout | undefined;
  createInterface(writer.stdout).on('line', (line) => {
    const [file = '', round] = line.split(' ');
    confirmed.set(file, Number(round));
    if (file === 'scores') killer ??= setTimeout(() => writer.kill('SIGKILL'), Math.random() * MAX_DELAY_MS);
  });
  await once(writer, 'close');
  assert.equal(writer.signalCode, 'SIGKILL', 'The writer stopped by itself.');
}

async function checkFolder(folder: string, confirmed: Confirmed): Promise<void> {
  const { scores, player } = (await openCleanly(folder)).records();
  assert.deepEqual(scores, scoresAfter(roundOf(scores)), `The table in ${folder} has gaps.`);
  const stored = {
    scores: roundOf(scores),
    save: player.saves[0]?.ticks,
    progress: player.progress[GAME]?.bests['round'],
  };
  for (const [file, round = 0] of Object.entries(stored)) {
    assert.ok(round >= (confirmed.get(file) ?? 0), `A confirmed write of ${file} is missing from ${folder}.`);
  }
}
