// npm run build
import { ALL_BUNDLES, build } from './lib/bundles.mjs';
import { command } from './lib/command.mjs';
import { ensurePackages } from './lib/packages.mjs';

await command(() => {
  ensurePackages();
  build(ALL_BUNDLES, { force: true });
});
