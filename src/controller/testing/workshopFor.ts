import { afterEach, beforeEach, vi } from 'vitest';
import { withoutCanvas } from '../../view/testing/withoutCanvas';
import { FakeDesktop } from './FakeDesktop';
import { TestApp } from './TestApp';

/** Readies each test of a file for a game's editor, with timers that it steps itself. Gives the way to open the Workshop. */
export function workshopFor(game) {
  beforeEach(async () => {
    withoutCanvas();
    await game.loadKit();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  return async (desktop = new FakeDesktop()) => {
    const app = await TestApp.launch({ game, desktop });
    await app.press('Workshop');
    await vi.dynamicImportSettled();
    await app.settle();
    return app;
  };
}
