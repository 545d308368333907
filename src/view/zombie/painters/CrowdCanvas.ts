import type { Vector } from '../../../model/core/geometry';
import { FIELD } from '../../../model/zombie/tuning';
import { contextOf, newCanvas, pixelsOf } from '../../core/canvas';

/** Room all round for the largest figure to hang off the screen, so that no pixel needs clipping. */
const MARGIN_PX = 96;
const WIDTH = FIELD.width + 2 * MARGIN_PX;
const HEIGHT = FIELD.height + 2 * MARGIN_PX;

/** Some of a picture's pixels: each one's colour, and how far along the canvas it lies from the picture's middle. */
interface Pixels {
  readonly offsets: Int32Array;
  readonly colours: Int32Array;
}

export interface Stamp {
  readonly picture: ImageBitmap;
  readonly solid: Pixels;
  readonly seeThrough: Pixels;
}

export function stampOf(picture: ImageBitmap): Stamp {
  const { width, height } = picture;
  const { data } = pixelsOf(picture);
  const colours = new Int32Array(data.buffer);
  const pixelsWhere = (matches: (opacity: number) => boolean): Pixels => {
    const places = [...colours.keys()].filter((at) => matches(data[4 * at + 3] ?? 0));
    return {
      offsets: Int32Array.from(
        places,
        (at) => (Math.floor(at / width) - (height >> 1)) * WIDTH + (at % width) - (width >> 1),
      ),
      colours: Int32Array.from(places, (at) => colours[at] ?? 0),
    };
  };
  return {
    picture,
    solid: pixelsWhere((opacity) => opacity === 255),
    seeThrough: pixelsWhere((opacity) => opacity > 0 && opacity < 255),
  };
}

/**
 * A screenful of figures, copied pixel by pixel and handed over as one picture.
 * Without a graphics card that is several times faster than a `drawImage` for each of a thousand.
 */
export class CrowdCanvas {
  private readonly canvas = newCanvas(FIELD);
  private readonly image = new ImageData(WIDTH, HEIGHT);
  private readonly pixels = new Int32Array(this.image.data.buffer);

  /** Centred on a whole pixel of the screen. A see-through pixel, which is a shadow's, falls only on the road. */
  stamp({ solid, seeThrough }: Stamp, x: number, y: number): void {
    // Marked as a whole number, here and in the loops, which makes them several times as fast.
    const middle = ((y + MARGIN_PX) * WIDTH + x + MARGIN_PX) | 0;
    copyOntoClear(seeThrough, this.pixels, middle);
    copy(solid, this.pixels, middle);
  }

  /** Draws all that has been stamped, and forgets it. */
  flush(context: CanvasRenderingContext2D, corner: Vector): void {
    contextOf(this.canvas).putImageData(this.image, -MARGIN_PX, -MARGIN_PX);
    context.drawImage(this.canvas, corner.x, corner.y);
    this.pixels.fill(0);
  }
}

function copy({ offsets, colours }: Pixels, target: Int32Array, middle: number): void {
  const count = offsets.length | 0;
  for (let index = 0; index < count; index++)
    target[(middle + (offsets[index] ?? 0)) | 0] = colours[index] ?? 0;
}

function copyOntoClear({ offsets, colours }: Pixels, target: Int32Array, middle: number): void {
  const count = offsets.length | 0;
  for (let index = 0; index < count; index++)
    target[(middle + (offsets[index] ?? 0)) | 0] ||= colours[index] ?? 0;
}
