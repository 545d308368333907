import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { PAGE_URL, servePage } from './pageProtocol';

const protocol = vi.hoisted(() => ({ registerFileProtocol: vi.fn() }));
vi.mock('electron', () => ({ protocol }));

const FOLDER = path.resolve('dist/page');

function answerTo(url: string) {
  servePage(FOLDER);
  const [, handler] = protocol.registerFileProtocol.mock.lastCall!;
  return new Promise((resolve) => handler({ url }, resolve));
}

test.each([
  [PAGE_URL, 'index.html'],
  ['pentacade://app/assets/%C3%A9%201.js?v=1', 'assets/é 1.js'],
  ['pentacade://app/100%', '100%'],
  ['pentacade://app/../above.js', 'above.js'],
])('%s is a file in the page’s folder', async (url, name) => {
  expect(await answerTo(url)).toBe(path.join(FOLDER, name));
});

test.each([
  'pentacade://app/..%2Fabove.js',
  'pentacade://app/..%2Fpage-2/beside.js',
  'pentacade://other/index.html',
])('%s is not found', async (url) => {
  expect(await answerTo(url)).toEqual({ error: -6 });
});
