// npm run dev -- ARGS
import { build } from './lib/bundles.mjs';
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
  build(['cli', 'main', 'preload']);
  const binary = await findElectron();

  // Imported late, as it may only just have been installed.
  const { createServer } = await import('vite');
  const server = await createServer({ configFile: 'vite.config.ts', clearScreen: false });
  try {
    await server.listen();
    return await launch(binary, args, { PENTACADE_DEV_URL: server.resolvedUrls?.local[0] });
  } finally {
    await server.close();
  }
});
