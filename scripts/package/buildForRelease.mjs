import { rmSync } from 'node:fs';
import path from 'node:path';
import { ALL_BUNDLES, build } from '../lib/bundles.mjs';
import { ROOT } from '../lib/command.mjs';
import { ensurePackages } from '../lib/packages.mjs';
import { writeLicences } from './licences.mjs';

/** Leaves in dist/ what is shipped, and nothing from an earlier build. */
export async function buildForRelease() {
  ensurePackages();
  rmSync(path.join(ROOT, 'dist'), { recursive: true, force: true });
  build(ALL_BUNDLES);
  await writeLicences(path.join(ROOT, 'dist/LICENSES.bundled.txt'));
}
