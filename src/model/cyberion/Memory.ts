import type { Saying } from './story/Creature';

/** One of a creature's own sayings, or a line of the script and where it was said. */
export type Note =
  { readonly creature: number; readonly saying: Saying } | { readonly line: number; readonly scene: number };

/** What the player knows: the map, the journal and the hints given. Going back undoes none of it. */
export class Memory {
  private readonly mapped: Record<number, true> = {};
  private readonly journal: Note[] = [];
  private readonly hints: Record<number, true> = {};

  /** The earliest first. */
  get notes(): readonly Note[] {
    return this.journal;
  }

  hasMapped(scene: number): boolean {
    return scene in this.mapped;
  }

  hasHeard(creature: number, saying: Saying): boolean {
    return this.journal.some(
      (note) => 'saying' in note && note.creature === creature && note.saying === saying,
    );
  }

  hasNoted(line: number): boolean {
    return this.journal.some((note) => 'line' in note && note.line === line);
  }

  hasHadHint(line: number): boolean {
    return line in this.hints;
  }

  map(scene: number): void {
    this.mapped[scene] = true;
  }

  note(note: Note): void {
    const isKnown = 'line' in note ? this.hasNoted(note.line) : this.hasHeard(note.creature, note.saying);
    if (!isKnown) this.journal.push(note);
  }

  takeHint(line: number): void {
    this.hints[line] = true;
  }
}
