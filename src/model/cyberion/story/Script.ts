import type { Immutable } from '../../core/ReadOnly';
import { hasEffect, type Line } from './Line';
import { keyOf, type Subject } from './Subject';

/** An adventure's lines, filed for finding. Each list is in the table's order, which settles who speaks first. */
export class Script implements Immutable {
  readonly immutable = true;
  private readonly byCue = new Map<string, Line[]>();
  private readonly byNeededItem = new Map<number, Line[]>();
  private readonly puzzles = new Set<string>();

  constructor(readonly lines: readonly Line[]) {
    for (const line of lines) {
      for (const cue of line.cues) fileUnder(this.byCue, cue, line);
      for (const item of itemsNeededBy(line)) fileUnder(this.byNeededItem, item, line);
      for (const subject of line.solves) this.puzzles.add(keyOf(subject));
    }
  }

  /** An adventure of three tables has none of the commands that only lines answer. */
  get isEmpty(): boolean {
    return this.lines.length === 0;
  }

  line(id: number): Line {
    const line = this.lines[id];
    if (line === undefined) throw new RangeError(`The adventure has no line ${id}.`);
    return line;
  }

  linesFor(cue: string): readonly Line[] {
    return this.byCue.get(cue) ?? [];
  }

  linesNeeding(item: number): readonly Line[] {
    return this.byNeededItem.get(item) ?? [];
  }

  get puzzleCount(): number {
    return this.puzzles.size;
  }

  canSolve(subject: Subject): boolean {
    return this.puzzles.has(keyOf(subject));
  }
}

/** A lock needs what it stays shut without. */
function itemsNeededBy(line: Line): number[] {
  const isLock = line.when === 'lock';
  const tested = line.conditions.filter(
    ({ kind, isSo }) => kind === 'has' && (hasEffect(line) ? isSo : isLock),
  );
  return [...(hasEffect(line) ? line.items : []), ...tested.map(({ id }) => id)];
}

function fileUnder<Key>(files: Map<Key, Line[]>, key: Key, line: Line): void {
  const file = files.get(key) ?? [];
  file.push(line);
  files.set(key, file);
}
