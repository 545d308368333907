// Checks that take minutes, which `npm test` leaves out.
import { defineConfig } from 'vitest/config';
import { boundImports } from './scripts/lib/boundImports.mjs';
import { modelLayout } from './scripts/lib/modelLayout.mjs';

export default defineConfig({
  plugins: [boundImports],
  define: { MODEL_LAYOUT: JSON.stringify(modelLayout()) },
  test: { include: ['{src,tests,scripts}/**/*.sweep.ts'], testTimeout: 0 },
});
