import type { LevelSource } from '../../model/core/levels/LevelReader';
import { graphicsResets } from '../../view/core/graphicsReset';
import type { LevelKit } from './LevelKit';

/** A few pages' worth. */
const MOST_KEPT = 60;

export interface Sitter {
  /** Changes when its picture would. */
  readonly key: string;
  readonly kit: LevelKit | undefined;
  source(): Promise<LevelSource>;
}

/** Pictures of the levels that are on screen. Each is drawn from its files when it is first seen, one at a time. */
export class ShelfPictures {
  private readonly drawn = new Map<string, ImageBitmap | null>();
  private wanted: readonly Sitter[] = [];
  private isDrawing = false;
  private resetsSeen = graphicsResets();

  constructor(private readonly onDrawn: () => void) {}

  /** Null for each that is still to be drawn, or cannot be. Those that were asked for before are given up. */
  picturesOf(sitters: readonly Sitter[]): (ImageBitmap | null)[] {
    if (this.resetsSeen !== graphicsResets()) this.drawn.clear();
    this.resetsSeen = graphicsResets();
    this.wanted = sitters;
    if (!this.isDrawing) void this.drawWanted();
    return sitters.map(({ key }) => this.drawn.get(key) ?? null);
  }

  private get next(): Sitter | undefined {
    return this.wanted.find(({ key }) => !this.drawn.has(key));
  }

  private async drawWanted(): Promise<void> {
    this.isDrawing = true;
    for (let sitter = this.next; sitter !== undefined; sitter = this.next) {
      const { key, kit } = sitter;
      const picture = await sitter
        .source()
        .then((source) => kit?.pictureOf(source))
        .catch(() => null);
      this.drawn.set(key, picture ?? null);
      for (const old of [...this.drawn.keys()].slice(0, -MOST_KEPT)) this.drawn.delete(old);
      this.onDrawn();
    }
    this.isDrawing = false;
  }
}
