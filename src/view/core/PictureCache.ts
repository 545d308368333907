import { keptUntilReset } from './graphicsReset';
import type { Steps } from './steps';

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

  *getInSteps(key: string, make: () => Steps<ImageBitmap>): Steps<ImageBitmap> {
    const picture = this.pictures().get(key) ?? (yield* make());
    return this.get(key, () => picture);
  }
}
