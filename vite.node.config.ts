// The parts that run on Node, chosen by `--mode`. Each is one file, as the app ships no node_modules.
import { execFileSync } from 'node:child_process';
import { defineConfig, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { modelLayout } from './scripts/lib/modelLayout.mjs';

function bundle(entry: string, outDir: string, file: string, constants = {}): UserConfig {
  return {
    publicDir: false,
    define: { APP_VERSION: JSON.stringify(manifest.version), ...constants },
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: entry,
      outDir,
      emptyOutDir: false,
      target: 'node20',
      // A shorter script is parsed sooner, at every launch.
      minify: file === 'main.cjs',
      rolldownOptions: {
        output: { entryFileNames: file, format: file.endsWith('.cjs') ? 'cjs' : 'es', codeSplitting: false },
      },
    },
  };
}

/** Asked of the built tool, so that the main process can check flags without importing any game. */
function gameCatalogue(): string {
  const printed = execFileSync(process.execPath, ['dist/cli/main.js', 'games'], { encoding: 'utf8' });
  return JSON.stringify((JSON.parse(printed) as { games: unknown[] }).games);
}

export default defineConfig(({ mode }) => {
  switch (mode) {
    case 'cli':
      return bundle('cli/main.ts', 'dist/cli', 'main.js', { MODEL_LAYOUT: JSON.stringify(modelLayout()) });
    case 'main':
      // Starting Node's loader of ES modules would add to every launch.
      return bundle('electron/main.ts', 'dist/electron', 'main.cjs', { GAME_CATALOGUE: gameCatalogue() });
    case 'preload':
      // A sandboxed preload script must be CommonJS.
      return bundle('electron/preload.ts', 'dist/electron', 'preload.cjs');
    case 'balance':
      return bundle('scripts/balance/main.ts', 'dist/.balance', 'main.js');
    default:
      throw new Error(`--mode must be cli, main, preload or balance, not "${mode}".`);
  }
});
