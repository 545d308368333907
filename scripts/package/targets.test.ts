import { expect, test, vi } from 'vitest';
import { Failure } from '../lib/command.mjs';
import { buildTargets } from './targets.mjs';

const offline = () => {
  throw new Failure('no network');
};

test('a target that cannot be built is named with its reason, and the rest are built', () => {
  const [linux, windows] = [vi.fn(), vi.fn()];
  const targets = [
    { name: 'AppImage', platform: 'linux', build: offline, needs: 'a download' },
    { name: 'tar.gz', platform: 'linux', build: linux },
    { name: 'NSIS', platform: 'win32', build: windows },
  ];
  expect(buildTargets(targets, 'electron', 'linux')).toEqual([
    'AppImage: it needs a download (no network).',
    'NSIS: it is built on Windows.',
  ]);
  expect([linux.mock.calls, windows.mock.calls]).toEqual([[['electron']], []]);
});

test('any other target that fails stops the packaging', () => {
  const targets = [{ name: 'dmg', platform: 'darwin', build: offline }];
  expect(() => buildTargets(targets, 'electron', 'darwin')).toThrow('no network');
});
