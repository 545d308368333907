import { clamp } from '../../core/geometry';
import { STEPS, type Direction } from '../compass';
import type { Journey } from '../Journey';
import { paginate } from '../paginate';
import { JOURNAL_NOTES_A_PAGE } from '../tuning';

interface Note {
  readonly heading: string;
  readonly text: string;
}

/** What creatures have said, open at a page. The latest comes first. */
export class Journal {
  readonly kind = 'journal';
  private index = 0;

  constructor(private readonly journey: Pick<Journey, 'adventure' | 'linesHeard'>) {}

  get page(): number {
    return this.index;
  }

  get pageCount(): number {
    return Math.max(1, Math.ceil(this.allNotes.length / JOURNAL_NOTES_A_PAGE));
  }

  get notes(): Note[] {
    return this.allNotes.slice(this.index * JOURNAL_NOTES_A_PAGE, (this.index + 1) * JOURNAL_NOTES_A_PAGE);
  }

  move(direction: Direction): void {
    const { x, y } = STEPS[direction];
    this.index = clamp(this.index + x + y, 0, this.pageCount - 1);
  }

  private get allNotes(): Note[] {
    const { adventure, linesHeard } = this.journey;
    return linesHeard.toReversed().flatMap(({ creature, line }) => {
      const { name, place, lines } = adventure.creature(creature);
      const heading = `${name} · ${adventure.scene(place).name}`;
      // A pause that is worth a new page in speech is not worth one on paper.
      return paginate(lines[line].replaceAll('\n', ' ')).map((text) => ({ heading, text }));
    });
  }
}
