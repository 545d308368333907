import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,electron,cli,scripts}/**/*.test.ts'],
    // Loading the models anew for each of many small files would take longer than the tests.
    isolate: false,
    // No test measures speed, so a busy machine must not fail one.
    testTimeout: 120_000,
    coverage: { include: ['src/model/**/*.ts'], exclude: ['**/testing/**'] },
  },
});
