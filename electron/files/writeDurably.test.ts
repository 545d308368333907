import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../testing/scratchFolder';
import { writeDurably } from './writeDurably';

const roots = vi.hoisted(() => new Set<string>());

// As on Windows, where `mkdir('E:\\', { recursive: true })` fails.
vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>();
  const denied = Object.assign(new Error('EPERM: operation not permitted, mkdir'), { code: 'EPERM' });
  return {
    ...fs,
    mkdir: (folder, options) => (roots.has(folder) ? Promise.reject(denied) : fs.mkdir(folder, options)),
  };
});

test.each(['scores.csv', 'new/folder/scores.csv'])(
  '%s is written under the root of a drive',
  async (name) => {
    const drive = scratchFolder();
    roots.add(drive.locate('.'));
    await writeDurably(drive.locate(name), 'Ada,500');
    expect(readFileSync(drive.locate(name), 'utf8')).toBe('Ada,500');
  },
);
