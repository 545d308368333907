// npm run -s cli -- ARGS
import path from 'node:path';
import { build } from './lib/bundles.mjs';
import { command, ROOT, run, USER_FOLDER } from './lib/command.mjs';
import { ensurePackages } from './lib/packages.mjs';

await command(() => {
  ensurePackages();
  build(['cli']);
  const tool = path.join(ROOT, 'dist/cli/main.js');
  return run(process.execPath, [tool, ...process.argv.slice(2)], { cwd: USER_FOLDER });
});
