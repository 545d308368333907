// npm run test:e2e -- ARGS
import { command } from './lib/command.mjs';
import { runE2e } from './lib/e2e.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { ensureSystemPackages } from './lib/systemPackages.mjs';

await command(() => {
  ensurePackages();
  ensureSystemPackages('test');
  return runE2e(process.argv.slice(2));
});
