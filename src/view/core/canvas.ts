import { clamp, type Size } from '../../model/core/geometry';
import { graphicsResets, reportGraphicsReset } from './graphicsReset';
import { atOnce, type Steps } from './steps';

const NO_CANVAS = 'This computer could not provide a canvas to draw on.';

export function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', settings);
  if (context === null) throw new Error(NO_CANVAS);
  context.imageSmoothingEnabled = false;
  return context;
}

/** Empties the canvas. It is given new memory only if its size has to change. */
export function blank(canvas: HTMLCanvasElement, { width, height }: Size): CanvasRenderingContext2D {
  if (canvas.width === width && canvas.height === height) contextOf(canvas).reset();
  else Object.assign(canvas, { width, height });
  return contextOf(canvas);
}

/** An offscreen canvas, for a picture that goes on changing. A reset of the graphics card wipes it. */
export function newCanvas({ width, height }: Size): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const madeAt = graphicsResets();
  // They all come back blank together, and only the first of them is news.
  canvas.oncontextrestored = () => {
    if (graphicsResets() === madeAt) reportGraphicsReset();
  };
  return canvas;
}

/** Those that are not in use. Baking one picture may bake others, so there can be several. */
const easels: OffscreenCanvasRenderingContext2D[] = [];

/** Lends a blank canvas in main memory. Making one for each picture would cost three times the time, and 15 kB. */
function onEasel<Result>(
  { width, height }: Size,
  use: (easel: OffscreenCanvasRenderingContext2D) => Result,
): Result {
  const easel =
    easels.pop() ?? new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (easel === null) throw new Error(NO_CANVAS);
  // Setting the size wipes it, and resets its styles.
  Object.assign(easel.canvas, { width, height });
  easel.imageSmoothingEnabled = false;
  const result = use(easel);
  easels.push(easel);
  return result;
}

/** Paints a picture once, to be drawn many times. */
export function bake(size: Size, paint: (context: CanvasRenderingContext2D) => void): ImageBitmap {
  return onEasel(size, (easel) => {
    // The two kinds of context draw alike.
    paint(easel as unknown as CanvasRenderingContext2D);
    return easel.canvas.transferToImageBitmap();
  });
}

/** For what takes only a canvas. */
export function canvasOf(picture: ImageBitmap): HTMLCanvasElement {
  const canvas = newCanvas(picture);
  contextOf(canvas).drawImage(picture, 0, 0);
  return canvas;
}

export function pixelsOf(picture: ImageBitmap): ImageData {
  return onEasel(picture, (easel) => {
    easel.drawImage(picture, 0, 0);
    return easel.getImageData(0, 0, picture.width, picture.height);
  });
}

/** Gives `#rrggbb`, `#rrggbbaa`, or nothing for a clear pixel. */
type ColourAt = (x: number, y: number) => string | undefined;

/** Bakes a picture a pixel at a time. */
export function bakePixels(size: Size, colourAt: ColourAt): ImageBitmap {
  return atOnce(bakePixelsInSteps(size, colourAt));
}

export function* bakePixelsInSteps(size: Size, colourAt: ColourAt): Steps<ImageBitmap> {
  const image = new ImageData(size.width, size.height);
  const bytes = new DataView(image.data.buffer);
  const parsed = new Map<string, number>();
  const paintRow = (y: number): void => {
    for (let x = 0; x < size.width; x++) {
      const colour = colourAt(x, y);
      if (colour === undefined) continue;
      let value = parsed.get(colour);
      if (value === undefined)
        parsed.set(colour, (value = Number.parseInt(colour.slice(1).padEnd(8, 'f'), 16)));
      bytes.setUint32((y * size.width + x) * 4, value);
    }
  };
  for (let y = 0; y < size.height; y++) yield paintRow(y);
  return bake(size, (context) => context.putImageData(image, 0, 0));
}

/** The same shape in one flat colour. */
export function silhouette(picture: ImageBitmap, colour: string): ImageBitmap {
  return bake(picture, (context) => {
    context.drawImage(picture, 0, 0);
    context.globalCompositeOperation = 'source-in';
    context.fillStyle = colour;
    context.fillRect(0, 0, picture.width, picture.height);
  });
}

/** The picture with a line of one pixel around it. */
export function withOutline(picture: ImageBitmap, colour: string): ImageBitmap {
  const shape = silhouette(picture, colour);
  return bake({ width: picture.width + 2, height: picture.height + 2 }, (context) => {
    for (const offset of [0, 2]) {
      context.drawImage(shape, offset, 1);
      context.drawImage(shape, 1, offset);
    }
    context.drawImage(picture, 1, 1);
  });
}

/** Draws a picture around a point, on whole pixels so that it stays crisp. */
export function drawCentred(
  context: CanvasRenderingContext2D,
  picture: ImageBitmap,
  x: number,
  y: number,
): void {
  context.drawImage(picture, Math.round(x - picture.width / 2), Math.round(y - picture.height / 2));
}

/** Runs `paint` with everything that it draws made see-through. */
export function withOpacity(context: CanvasRenderingContext2D, opacity: number, paint: () => void): void {
  const before = context.globalAlpha;
  context.globalAlpha = before * clamp(opacity, 0, 1);
  paint();
  context.globalAlpha = before;
}
