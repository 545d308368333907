// npm start -- ARGS
import { ALL_BUNDLES, build } from './lib/bundles.mjs';
import { command } from './lib/command.mjs';
import { findElectron } from './lib/electronBinary.mjs';
import { launch, requireDisplay } from './lib/launch.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { ensureSystemPackages } from './lib/systemPackages.mjs';

await command(async () => {
  const args = process.argv.slice(2);
  requireDisplay(args);
  ensurePackages();
  ensureSystemPackages('play');
  build(ALL_BUNDLES);
  return launch(await findElectron(), args);
});
