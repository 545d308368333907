import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that lasts for one test. */
export function scratchFolder() {
  const root = mkdtempSync(path.join(tmpdir(), 'pentacade-test-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const locate = (name: string) => path.join(root, name);
  return {
    root,
    locate,
    read: (name: string) => readFileSync(locate(name), 'utf8'),
    write: (name: string, content: string | Uint8Array) => {
      mkdirSync(path.dirname(locate(name)), { recursive: true });
      writeFileSync(locate(name), content);
    },
  };
}
