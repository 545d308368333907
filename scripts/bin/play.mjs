// The game, as installed by npm. Unlike `npm start`, it has its bundles and no sources.
import { command } from '../lib/command.mjs';
import { findElectron } from '../lib/electronBinary.mjs';
import { launch, requireDisplay } from '../lib/launch.mjs';
import { ensureSystemPackages } from '../lib/systemPackages.mjs';

await command(async () => {
  const args = process.argv.slice(2);
  requireDisplay(args);
  ensureSystemPackages('play');
  return launch(await findElectron(), args);
});
