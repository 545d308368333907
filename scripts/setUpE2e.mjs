// All that the e2e tests need. `npm test` runs this beside its other checks.
import { ALL_BUNDLES, build } from './lib/bundles.mjs';
import { command } from './lib/command.mjs';
import { findElectron } from './lib/electronBinary.mjs';
import { ensureSystemPackages } from './lib/systemPackages.mjs';

await command(async () => {
  ensureSystemPackages('test');
  await findElectron();
  build(ALL_BUNDLES);
});
