import { protocol } from 'electron';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../testing/scratchFolder';
import { PAGE_URL, servePage } from './pageProtocol';

vi.mock('electron', () => ({ protocol: { handle: vi.fn() } }));

function serve() {
  const folder = scratchFolder();
  for (const name of ['page/index.html', 'page/assets/é 1.js', 'page-2/beside.js', 'above.js']) {
    folder.write(name, name);
  }
  servePage(folder.locate('page'));
  const [, handler] = vi.mocked(protocol).handle.mock.lastCall!;
  return async (url: string) => handler({ url } as any);
}

test.each([
  [PAGE_URL, 'page/index.html', /^text\/html/],
  ['pentacade://app/assets/%C3%A9%201.js?v=1', 'page/assets/é 1.js', /^text\/javascript/],
])('%s is served with its type', async (url, content, type) => {
  const response = await serve()(url);
  expect(await response.text()).toBe(content);
  expect(response.headers.get('Content-Type')).toMatch(type);
});

test.each([
  'pentacade://app/missing.js',
  'pentacade://app/assets',
  'pentacade://app/%',
  'pentacade://app/../above.js',
  'pentacade://app/..%2Fabove.js',
  'pentacade://app/..%5Cabove.js',
  'pentacade://app/..%2Fpage-2/beside.js',
  'pentacade://other/index.html',
])('%s is not found', async (url) => {
  expect((await serve()(url)).status).toBe(404);
});
