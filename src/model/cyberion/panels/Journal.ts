import { clamp } from '../../core/geometry';
import { STEPS, type Direction } from '../compass';
import type { ReadonlyJourney } from '../Journey';
import type { Note } from '../Memory';
import { paginate } from '../paginate';
import { JOURNAL_NOTES_A_PAGE } from '../tuning';

interface Entry {
  readonly heading: string;
  readonly text: string;
}

/** What has been said and seen, open at a page. The latest comes first. */
export class Journal {
  readonly kind = 'journal';
  private index = 0;

  constructor(private readonly journey: Pick<ReadonlyJourney, 'adventure' | 'memory'>) {}

  get page(): number {
    return this.index;
  }

  get pageCount(): number {
    return Math.max(1, Math.ceil(this.allNotes.length / JOURNAL_NOTES_A_PAGE));
  }

  get notes(): Entry[] {
    return this.allNotes.slice(this.index * JOURNAL_NOTES_A_PAGE, (this.index + 1) * JOURNAL_NOTES_A_PAGE);
  }

  move(direction: Direction): void {
    const { x, y } = STEPS[direction];
    this.index = clamp(this.index + x + y, 0, this.pageCount - 1);
  }

  private get allNotes(): Entry[] {
    return this.journey.memory.notes.toReversed().flatMap((note) => {
      const { heading, text } = this.entryFor(note);
      // A pause that is worth a new page in speech is not worth one on paper.
      return paginate(text.replaceAll('\n', ' ')).map((page) => ({ heading, text: page }));
    });
  }

  private entryFor(note: Note): Entry {
    const { adventure } = this.journey;
    if ('saying' in note) {
      const { name, place, lines } = adventure.creature(note.creature);
      return { heading: `${name} · ${adventure.scene(place).name}`, text: lines[note.saying] };
    }
    const { who, text } = adventure.script.line(note.line);
    const speaker = who === null || who.kind === 'scene' ? '' : `${adventure.nameOf(who)} · `;
    return { heading: speaker + adventure.scene(note.scene).name, text };
  }
}
