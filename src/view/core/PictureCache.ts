import { keptUntilReset } from './graphicsReset';

/** Keeps baked pictures by key. When it is full it forgets the oldest, so changing text cannot fill memory. */
export class PictureCache {
  private readonly pictures = keptUntilReset(() => new Map<string, ImageBitmap>());

  constructor(private readonly capacity = Infinity) {}

  get(key: string, make: () => ImageBitmap): ImageBitmap {
    const pictures = this.pictures();
    let picture = pictures.get(key);
    if (picture === undefined) {
      picture = make();
      const [oldest] = pictures.keys();
      if (oldest !== undefined && pictures.size >= this.capacity) pictures.delete(oldest);
      pictures.set(key, picture);
    }
    return picture;
  }
}
