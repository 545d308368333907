import { decode } from 'fast-png';
import { bake } from './canvas';

/**
 * One of our own PNGs, which are all 8-bit RGBA, from its data URL. The browser would decode it only in its own time;
 * doing it here means that a picture costs nothing until it is first drawn, and that nothing waits for one.
 */
export function decodePicture(dataUrl: string): ImageBitmap {
  const text = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  const png = decode(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
  const image = new ImageData(png.width, png.height);
  image.data.set(png.data);
  return bake(png, (context) => context.putImageData(image, 0, 0));
}
