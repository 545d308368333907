/**
 * Runs in the page, on a stopped clock. For a while the display shows one frame in six, as a slow one would. The game
 * makes up for that, so the same ticks pass, and far fewer pictures are drawn that no test looks at.
 */
export function dropFrames(milliseconds: number) {
  const page = window as Window & { dropFramesUntil?: number };
  const isInstalled = page.dropFramesUntil !== undefined;
  page.dropFramesUntil = performance.now() + milliseconds;
  if (isInstalled) return;

  const FIVE_FRAMES_MS = 80;
  const request = page.requestAnimationFrame.bind(page);
  const cancel = page.cancelAnimationFrame.bind(page);
  const cancellers = new Map<number, () => void>();

  page.requestAnimationFrame = (callback) => {
    if (performance.now() + FIVE_FRAMES_MS >= page.dropFramesUntil!) return request(callback);
    const timer = page.setTimeout(() => {
      const frame = request((time) => {
        cancellers.delete(timer);
        callback(time);
      });
      cancellers.set(timer, () => cancel(frame));
    }, FIVE_FRAMES_MS);
    cancellers.set(timer, () => clearTimeout(timer));
    return timer;
  };
  // The stopped clock numbers its timers and frames in one series, so a handle cannot mean both.
  page.cancelAnimationFrame = (handle) => {
    (cancellers.get(handle) ?? cancel)(handle);
    cancellers.delete(handle);
  };
}
