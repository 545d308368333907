import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Failure, run } from '../../lib/command.mjs';
import { inElectron } from '../inElectron';
import type { Row } from '../Row';

const FIRST_RELEASE = 'dd44602';

/** Bundles the first release's model, from git, into one page with today's. */
export async function measure(): Promise<Row[]> {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'pentacade-first-'));
  const [archive, entry] = [path.join(folder, 'model.tar'), path.join(folder, 'entry.js')];
  try {
    if (run('git', ['archive', '-o', archive, FIRST_RELEASE, 'src/model', 'tsconfig.base.json']) !== 0)
      throw new Failure(`This case needs a clone whose history has commit ${FIRST_RELEASE}.`);
    run('tar', ['-xf', archive, '-C', folder]);
    writeFileSync(
      entry,
      `import { ZombieWorld } from './src/model/zombie/ZombieWorld';
       import { compareWith } from ${JSON.stringify(path.join(import.meta.dirname, 'horde-step.page.ts'))};
       export const measure = () => compareWith(ZombieWorld);`,
    );
    return await inElectron(pathToFileURL(entry));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
