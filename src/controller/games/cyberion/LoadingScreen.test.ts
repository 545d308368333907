import { expect, test, vi } from 'vitest';
import { LoadingScreen } from './LoadingScreen';

test('the saved game does not open, on its one paused frame, until its pictures have decoded', () => {
  const [start, done, show] = [vi.fn(), vi.fn(), vi.fn()];
  const context = new Proxy({}, { get: () => () => {} });
  const frame = { backdrop: { showSideArt: show }, overlay: { show }, showField: show, panel: { context } };
  const pictures = { isReady: false };
  new LoadingScreen({ frame, loop: { start } } as any, pictures, done).open();

  const [{ tick }] = start.mock.calls[0]!;
  for (let ticks = 0; ticks < 200; ticks++) tick();
  expect(done).not.toHaveBeenCalled();
  pictures.isReady = true;
  tick();
  expect(done).toHaveBeenCalledOnce();
});
