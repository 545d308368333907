// npm run pictures: prints the posters that the menus draw from, then photographs the real app for the README.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { DataFolder } from '../../e2e/support/DataFolder';
import { ALL_BUNDLES, build } from '../lib/bundles.mjs';
import { command, ROOT } from '../lib/command.mjs';
import { photograph } from './photograph';
import { paintPosters, POSTER_FOLDER } from './posters';

function writeAll(folder: string, files: ReadonlyMap<string, Uint8Array>): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) {
    writeFileSync(path.join(folder, name), content);
    console.log(path.relative(ROOT, path.join(folder, name)));
  }
}

await command(async () => {
  const posters = await paintPosters();
  rmSync(POSTER_FOLDER, { recursive: true, force: true });
  writeAll(POSTER_FOLDER, posters);
  if (process.argv.includes('--posters')) return;

  build(ALL_BUNDLES);
  const scratch = mkdtempSync(path.join(os.tmpdir(), 'pentacade-pictures-'));
  try {
    writeAll(path.join(ROOT, 'docs/pictures'), await photograph(new DataFolder(scratch)));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
});
