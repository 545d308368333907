import fs from 'node:fs';
import path from 'node:path';
import vm from 'node:vm';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { ROOT } from './command.mjs';

const read = (file: string) => fs.readFileSync(path.join(ROOT, file), 'utf8');

function checkOn(node: string) {
  const result = { code: 0, printed: '' };
  vm.runInNewContext(read('scripts/lib/requireNode.cjs'), {
    process: { versions: { node }, exit: (code: number) => (result.code = code) },
    console: { error: (line: string) => (result.printed += line) },
  });
  return result;
}

test.each(['12.22.9', '18.19.1', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])(
  'Node %s is told what is needed',
  (node) => {
    expect(checkOn(node)).toEqual({ code: 1, printed: expect.stringMatching(`22.12.*20.19.*${node}`) });
  },
);

test.each(['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0'])('Node %s is let through', (node) => {
  expect(checkOn(node)).toEqual({ code: 0, printed: '' });
});

test('the manifest states that range, and each of its own commands checks it first', () => {
  expect(manifest.engines.node).toBe('^20.19 || >=22.12');
  for (const script of Object.values(manifest.scripts).filter((line) => line.startsWith('node '))) {
    expect(script).toMatch(/^node -r \.\/scripts\/lib\/requireNode\.cjs /);
  }
  // A module's static imports are all parsed before the first of them runs.
  for (const bin of Object.values(manifest.bin)) {
    expect(read(bin).match(/^import .*/gm)).toEqual(["import '../lib/requireNode.cjs';"]);
  }
});
