import { secondsToTicks } from '../core/time';

export const BOOKMARK_TICKS = secondsToTicks(1);

/** Enough for the 30 s that rewind reaches. */
const MAX_BOOKMARKS = 32;

export interface Bookmark {
  readonly tick: number;
  readonly snapshot: string;
}

/** Snapshots a second apart, around wherever a run last was, so that a rewind is quick. They live in memory only. */
export class Bookmarks {
  private all: Bookmark[] = [];

  add(bookmark: Bookmark): void {
    const gapTo = ({ tick }: Bookmark): number => Math.abs(tick - bookmark.tick);
    const others = this.all.filter((other) => gapTo(other) > 0).sort((a, b) => gapTo(a) - gapTo(b));
    this.all = [bookmark, ...others].slice(0, MAX_BOOKMARKS);
  }

  latestUpTo(tick: number): Bookmark | undefined {
    return this.all.filter((bookmark) => bookmark.tick <= tick).sort((a, b) => b.tick - a.tick)[0];
  }

  forgetAfter(tick: number): void {
    this.all = this.all.filter((bookmark) => bookmark.tick <= tick);
  }
}
