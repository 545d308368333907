import { defineConfig } from '@playwright/test';
import './scripts/lib/defineLayout.mjs';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // Only on Linux has each worker a display, and so a keyboard focus, of its own.
  workers: process.platform === 'linux' ? 2 : 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // No test measures speed, so a busy machine must not fail one.
  timeout: 180_000,
  snapshotPathTemplate: 'e2e/screenshots/{arg}{ext}',
  expect: {
    timeout: 15_000,
    // The pictures were taken on Linux. Other systems smooth the edges of text differently.
    toMatchSnapshot: { maxDiffPixelRatio: process.platform === 'linux' ? 0.005 : 0.05 },
  },
  reporter: 'list',
});
