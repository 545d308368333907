import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { fingerprintOf } from './bundles.mjs';

it('sees a source added, edited or removed at any depth, and nothing else', () => {
  const root = mkdtempSync(path.join(os.tmpdir(), 'sources-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const file = path.join(root, 'deep/a.ts');
  const fingerprint = () => fingerprintOf([root, 'no-such-folder']);
  mkdirSync(path.dirname(file));
  const empty = fingerprint();

  writeFileSync(file, 'one');
  const added = fingerprint();
  expect(added).not.toBe(empty);
  expect(fingerprint()).toBe(added);

  writeFileSync(file, 'three');
  expect(fingerprint()).not.toBe(added);

  rmSync(file);
  expect(fingerprint()).toBe(empty);
});
