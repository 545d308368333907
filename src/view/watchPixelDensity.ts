/** A window that moves to a display of another density may keep its size, and then no `resize` tells of it. */
export function watchPixelDensity(
  window: Pick<Window, 'matchMedia' | 'devicePixelRatio'>,
  onChange: () => void,
): void {
  // The query tells only of leaving this one density, so each change needs a new one.
  window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`).addEventListener(
    'change',
    () => {
      watchPixelDensity(window, onChange);
      onChange();
    },
    { once: true },
  );
}
