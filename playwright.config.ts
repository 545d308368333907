import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  // The tests share one display, and so one keyboard focus.
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // No test measures speed, so a busy machine must not fail one.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
