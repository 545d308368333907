import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { noticeFor, packagesOf } from './licences.mjs';

test('each bundled package is found once, be it scoped, nested or a font', () => {
  const files = [
    '/game/src/main.ts',
    '/game/node_modules/zod/v4/core.js',
    'C:\\game\\node_modules\\zod\\index.js',
    '/game/node_modules/outer/node_modules/inner/index.js',
    '../node_modules/@fontsource/chakra-petch/files/latin.woff2',
  ];
  expect(packagesOf(files)).toEqual([
    'node_modules/@fontsource/chakra-petch',
    'node_modules/outer/node_modules/inner',
    'node_modules/zod',
  ]);
});

test('a package is shipped with its licence text, or not at all', () => {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'licence-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    path.join(folder, 'package.json'),
    '{ "name": "tiny", "version": "1.0.0", "license": "MIT" }',
  );
  expect(() => noticeFor(folder)).toThrow(/tiny .* no licence file/);

  writeFileSync(path.join(folder, 'license.md'), 'Free to use.\n');
  expect(noticeFor(folder)).toBe('tiny 1.0.0 (MIT)\n\nFree to use.');
});
