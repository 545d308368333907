import { vi } from 'vitest';
import { reportGraphicsReset } from '../core/graphicsReset';

/** Is told of each picture that is baked. */
export const onBake = vi.fn<() => void>();

/** A context that draws nothing, and refuses a number that a real one would silently ignore. */
export function silentContext(): any {
  const check = (...values) => {
    if (values.some((value) => typeof value === 'number' && !Number.isFinite(value))) throw new RangeError();
  };
  const getImageData = (_x, _y, width, height) => new ImageData(width, height);
  return new Proxy({ globalAlpha: 1, getImageData }, { get: (own, name) => own[name] ?? check });
}

/** Lets a view bake its pictures under Node. */
export function withoutCanvas() {
  // Test files share their modules, and so would find whatever an earlier one had baked.
  reportGraphicsReset();
  vi.stubGlobal('document', { createElement: () => ({ getContext: silentContext }) });
  vi.stubGlobal('OffscreenCanvas', function () {
    const canvas: any = {};
    canvas.transferToImageBitmap = () => {
      onBake();
      return { width: canvas.width, height: canvas.height };
    };
    canvas.getContext = () => Object.assign(silentContext(), { canvas });
    return canvas;
  });
  vi.stubGlobal('Image', function () {
    return { decode: () => new Promise(() => {}) };
  });
  vi.stubGlobal('ImageData', function (width, height) {
    return { width, height, data: new Uint8ClampedArray(width * height * 4) };
  });
}
