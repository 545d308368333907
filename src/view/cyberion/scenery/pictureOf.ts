import { bake } from '../../core/canvas';
import type { Raster } from './Raster';

export function pictureOf({ width, height, data }: Raster): ImageBitmap {
  return bake({ width, height }, (context) => {
    const image = new ImageData(width, height);
    image.data.set(data);
    context.putImageData(image, 0, 0);
  });
}
