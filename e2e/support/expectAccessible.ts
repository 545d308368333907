import { expect } from '@playwright/test';
import axe from 'axe-core';
import type { App } from './App';

/** Runs axe-core on whatever is on screen. It needs the page's clock to be running. */
export async function expectAccessible(app: App) {
  if (!(await app.page.evaluate(() => 'axe' in window))) await app.page.evaluate(axe.source);
  const { violations } = await app.page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
  expect.soft(found, `on ${await app.body.getAttribute('data-screen')}`).toEqual([]);
}
