import { paginate } from './paginate';

export interface Passage {
  readonly text: string;
  /** The id of the creature that says it. Without one it is the narrator's. */
  readonly speaker?: number;
}

/** The text on screen and the pages behind it. No clock turns a page: only the reader does. */
export class Narration {
  pagesRead = 0;
  private pages: Passage[] = [];

  get page(): Passage | null {
    return this.pages[0] ?? null;
  }

  /** With the one on screen. */
  get pagesLeft(): number {
    return this.pages.length;
  }

  get hasMore(): boolean {
    return this.pagesLeft > 1;
  }

  /** Replaces whatever was left to read. */
  tell(...passages: readonly Passage[]): void {
    this.pagesRead = 0;
    this.pages = passages.flatMap((passage) => paginate(passage.text).map((text) => ({ ...passage, text })));
  }

  turn(): void {
    this.pages.shift();
    this.pagesRead++;
  }
}
