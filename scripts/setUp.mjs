// The two parts of the e2e tests' set-up, which `npm test` runs beside its other work: node scripts/setUp.mjs system|app
import { ALL_BUNDLES, build } from './lib/bundles.mjs';
import { command } from './lib/command.mjs';
import { findElectron } from './lib/electronBinary.mjs';
import { ensureSystemPackages } from './lib/systemPackages.mjs';

await command(async () => {
  if (process.argv[2] === 'system') return ensureSystemPackages('test');
  await findElectron();
  build(ALL_BUNDLES);
});
