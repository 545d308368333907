// npm run balance -- ARGS
import path from 'node:path';
import { build, BUNDLES } from '../lib/bundles.mjs';
import { command, ROOT, run } from '../lib/command.mjs';
import { ensurePackages } from '../lib/packages.mjs';

await command(() => {
  ensurePackages();
  // The sheets are not among the sources that a stamp covers.
  build(['balance'], { force: true });
  return run(process.execPath, [path.join(ROOT, BUNDLES.balance.output), ...process.argv.slice(2)]);
});
