/** Keeps baked pictures by key. When it is full it forgets the oldest, so changing text cannot fill memory. */
export class PictureCache {
  private readonly pictures = new Map<string, HTMLCanvasElement>();

  constructor(private readonly capacity = Infinity) {}

  get(key: string, make: () => HTMLCanvasElement): HTMLCanvasElement {
    let picture = this.pictures.get(key);
    if (picture === undefined) {
      picture = make();
      const [oldest] = this.pictures.keys();
      if (oldest !== undefined && this.pictures.size >= this.capacity) this.pictures.delete(oldest);
      this.pictures.set(key, picture);
    }
    return picture;
  }
}
