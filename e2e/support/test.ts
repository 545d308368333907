import { expect } from '@playwright/test';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { App } from './App';
import { DataFolder } from './DataFolder';
import { test as base } from './display';

export { expect };

/** The same on every screen from 1024x768 up, and wide enough for the panels beside a playfield. */
const WINDOW = { width: 1016, height: 600, position: null, maximized: false, fullScreen: false };

/** Gives each test a fresh data folder and a way to launch on it. An error thrown in the page fails the test. */
export const test = base.extend<{ data: DataFolder; launch: (...args: string[]) => Promise<App> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  data: async ({}, use) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pentacade-'));
    await use(new DataFolder(folder));
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  launch: async ({ data }, use) => {
    const apps: App[] = [];
    await use(async (...args) => {
      if (!data.has('window.json')) data.store('window.json', WINDOW);
      apps.push(await App.launch(data.path, args));
      return apps.at(-1)!;
    });
    for (const app of apps) await app.close();
    expect(apps.flatMap((app) => app.errors)).toEqual([]);
  },
});
