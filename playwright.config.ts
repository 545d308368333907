import { defineConfig } from '@playwright/test';
import './scripts/lib/defineLayout.mjs';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // Else Playwright follows the model's `paths`, which lead to declarations and not to code.
  tsconfig: 'tsconfig.base.json',
  // Only on Linux has each worker a display, and so a keyboard focus, of its own.
  // A test spends a third of its time waiting, so three keep two cores busy.
  workers: process.platform === 'linux' ? 3 : 1,
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // No test measures speed, so a busy machine must not fail one.
  timeout: 180_000,
  snapshotPathTemplate: 'e2e/screenshots/{arg}{ext}',
  expect: {
    timeout: 15_000,
    toMatchSnapshot: { maxDiffPixelRatio: 0.005 },
  },
  reporter: 'list',
});
