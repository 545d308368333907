import { clamp } from '../core/geometry';
import { STEPS, type Direction } from './compass';
import type { Journey } from './Journey';
import { paginate } from './paginate';
import { JOURNAL_NOTES_A_PAGE } from './tuning';

interface Note {
  readonly heading: string;
  readonly text: string;
}

/** What creatures have said, open at a page. The latest comes first. */
export class Journal {
  readonly kind = 'journal';
  page = 0;

  constructor(private readonly journey: Journey) {}

  get pageCount(): number {
    return Math.max(1, Math.ceil(this.allNotes.length / JOURNAL_NOTES_A_PAGE));
  }

  get notes(): Note[] {
    return this.allNotes.slice(this.page * JOURNAL_NOTES_A_PAGE, (this.page + 1) * JOURNAL_NOTES_A_PAGE);
  }

  move(direction: Direction): void {
    const { x, y } = STEPS[direction];
    this.page = clamp(this.page + x + y, 0, this.pageCount - 1);
  }

  private get allNotes(): Note[] {
    const { adventure, journal } = this.journey;
    return journal.toReversed().flatMap(({ creature, line }) => {
      const { name, place, lines } = adventure.creature(creature);
      const heading = `${name} · ${adventure.scene(place).name}`;
      // A pause that is worth a new page in speech is not worth one on paper.
      return paginate(lines[line].replaceAll('\n', ' ')).map((text) => ({ heading, text }));
    });
  }
}
