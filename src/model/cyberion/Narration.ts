import { paginate } from './paginate';

export interface Passage {
  readonly text: string;
  /** The id of the creature that says it. Without one it is the narrator's. */
  readonly speaker?: number;
}

/** The text on screen and the pages behind it. No clock turns a page: only the reader does. */
export class Narration {
  private pages: readonly Passage[] = [];
  private index = 0;

  get page(): Passage | null {
    return this.pages[this.index] ?? null;
  }

  get pagesRead(): number {
    return this.index;
  }

  /** With the one on screen. */
  get pagesLeft(): number {
    return this.pages.length - this.index;
  }

  get hasMore(): boolean {
    return this.pagesLeft > 1;
  }

  /** Replaces whatever was left to read. */
  tell(passages: readonly Passage[]): void {
    this.index = 0;
    this.pages = passages.flatMap((passage) => paginate(passage.text).map((text) => ({ ...passage, text })));
  }

  turn(): void {
    this.index++;
  }
}
