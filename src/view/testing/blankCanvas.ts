import { vi } from 'vitest';

/** A canvas context that draws nothing, and refuses a number that a real one would silently ignore. */
export function blankContext(): any {
  const check = (...values: unknown[]) => {
    if (values.some((value) => typeof value === 'number' && !Number.isFinite(value))) throw new RangeError();
  };
  const getImageData = (_x: number, _y: number, width: number, height: number) =>
    new ImageData(width, height);
  const own: Record<string | symbol, unknown> = {
    globalAlpha: 1,
    canvas: { width: 1, height: 1 },
    getImageData,
  };
  return new Proxy(own, { get: (_, name) => own[name] ?? check });
}

/** Lets a view load and bake its pictures under Node. Undo it with `vi.unstubAllGlobals`. */
export function stubCanvas() {
  vi.stubGlobal('document', { createElement: () => ({ getContext: blankContext }) });
  vi.stubGlobal(
    'Image',
    class {
      async decode() {}
    },
  );
  vi.stubGlobal('ImageData', function (width: number, height: number) {
    return { data: new Uint8ClampedArray(width * height * 4) };
  });
}
