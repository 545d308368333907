import { STEPS, type Direction } from '../compass';
import type { Command } from '../CyberionInput';

export interface ChoiceEntry {
  readonly label: string;
  readonly command: Command;
}

/** The answers to the text on screen, in one column. Unlike a menu, it leaves that text in view. */
export class Choice {
  readonly kind = 'choice';
  private index = 0;

  constructor(readonly entries: readonly ChoiceEntry[]) {}

  get cursor(): number {
    return this.index;
  }

  get chosen(): ChoiceEntry | undefined {
    return this.entries[this.index];
  }

  offers({ verb, target }: Command): boolean {
    return this.entries.some(({ command }) => command.verb === verb && command.target === target);
  }

  move(direction: Direction): void {
    const count = this.entries.length;
    this.index = (this.index + STEPS[direction].y + count) % count;
  }
}
