// These run in the page, and spare a test the work that it neither sees nor hears.

/** Sounds are still put together, but none is played. A test that listens reloads the page first. */
export function muteAudio() {
  // oxlint-disable-next-line typescript/unbound-method -- It stays a method of the same objects.
  AudioContext.prototype.resume = AudioContext.prototype.suspend;
}

/**
 * On a stopped clock: for a while the page draws one frame in six, as on a slow display. The game makes up for that, so the same ticks pass.
 * Its canvases are hidden meanwhile, since putting them on screen in software costs more than drawing them.
 */
export function dropFrames(milliseconds: number) {
  const hidden = new CSSStyleSheet();
  hidden.insertRule('canvas { visibility: hidden }');
  document.adoptedStyleSheets = [hidden];
  setTimeout(() => (document.adoptedStyleSheets = []), milliseconds);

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
