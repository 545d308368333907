import { defineConfig } from 'vitest/config';
import { boundImports } from './scripts/lib/boundImports.mjs';
import { modelLayout } from './scripts/lib/modelLayout.mjs';

export default defineConfig({
  plugins: [boundImports],
  define: { MODEL_LAYOUT: JSON.stringify(modelLayout()) },
  test: {
    // No test measures speed, so a busy machine must not fail one.
    testTimeout: 120_000,
    // By default one core is left free, which on a small CI machine is half of them.
    maxWorkers: '100%',
    coverage: { include: ['src/model/**/*.ts'], exclude: ['**/testing/**'] },
    projects: [
      // These mock no modules, and loading the games anew for each small file would take longer than the tests.
      { extends: true, test: { name: 'page', include: ['{src,tests}/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'node', include: ['{electron,cli,scripts}/**/*.test.ts'] } },
    ],
  },
});
