import { defineConfig } from 'vitest/config';
import { boundImports } from './scripts/lib/boundImports.mjs';
import { modelLayout } from './scripts/lib/modelLayout.mjs';

const TESTS = ['{src,tests,electron,cli,scripts}/**/*.test.ts'];

/** These replace modules with `vi.mock`, so each needs a process of its own. */
const MOCKING = [
  'electron/{bridge,window}/*.test.ts',
  'electron/**/{writeDurably,RecordStore,migration}.test.ts',
  'scripts/lib/electronBinary.test.ts',
];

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
      // Loading the games anew for each small file would take longer than the tests.
      { extends: true, test: { name: 'shared', include: TESTS, exclude: MOCKING, isolate: false } },
      { extends: true, test: { name: 'mocking', include: MOCKING } },
    ],
  },
});
