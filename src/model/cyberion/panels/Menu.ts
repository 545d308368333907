import { STEPS, type Direction } from '../compass';
import type { Command } from '../CyberionInput';
import { MENU_ROWS } from '../tuning';

export interface MenuEntry {
  readonly label: string;
  readonly command: Command;
  /** A line about it, shown while the cursor is on it. */
  readonly note: string;
  /** The object that it names, if it names one. */
  readonly item?: number;
}

/** Its entries fill columns from the top, and the cursor wraps at every edge. */
export class Menu {
  readonly kind = 'menu';
  private index = 0;

  constructor(
    readonly title: string,
    readonly entries: readonly MenuEntry[],
  ) {}

  get cursor(): number {
    return this.index;
  }

  get chosen(): MenuEntry | undefined {
    return this.entries[this.index];
  }

  move(direction: Direction): void {
    const { x, y } = STEPS[direction];
    const count = this.entries.length;
    const columns = Math.ceil(count / MENU_ROWS);
    const column = (Math.floor(this.index / MENU_ROWS) + x + columns) % columns;
    const across = Math.min(count - 1, column * MENU_ROWS + (this.index % MENU_ROWS));
    this.index = (across + y + count) % count;
  }
}
