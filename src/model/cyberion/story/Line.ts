import type { Direction } from '../compass';
import type { Claim } from './claims';
import type { Subject } from './Subject';

export type When = 'talk' | 'use' | 'look' | 'arrive' | 'lock' | 'reply' | 'fall' | 'hint' | 'epilogue';

export type PictureFolder = 'creature' | 'object' | 'building' | 'backdrop';

export interface NewPicture {
  readonly subject: Subject;
  readonly folder: PictureFolder;
  readonly name: string;
}

/** Something said, when it is said, and what comes of it: one row of the Line table. */
export interface Line {
  /** Its place among the lines, from 0. */
  readonly id: number;
  /** Null for the narrator. */
  readonly who: Subject | null;
  readonly when: When;
  readonly cues: readonly string[];
  /** The scene that it is said in, or null if it can be said anywhere. */
  readonly scene: number | null;
  /** The objects that it answers. None means any, in a line for using one. */
  readonly items: readonly number[];
  /** The way that it locks. */
  readonly direction: Direction | null;
  /** Its `If`, and that whoever says it is still there. */
  readonly conditions: readonly Claim[];
  /** For a reply: the question, and the words that are chosen. */
  readonly answers: string;
  readonly reply: string;
  readonly text: string;
  /** The question that it puts, or blank. */
  readonly asks: string;
  readonly changes: readonly Claim[];
  readonly solves: readonly Subject[];
  readonly pictures: readonly NewPicture[];
  /** The scene that it takes the hero to. */
  readonly goesTo: number | null;
}

/** Whether saying it can matter to how the story goes on. */
export function hasEffect({ changes, asks, goesTo }: Line): boolean {
  return changes.length > 0 || asks !== '' || goesTo !== null;
}

export function giftsOf({ changes }: Pick<Line, 'changes'>): number[] {
  return changes.filter(({ kind, isSo }) => kind === 'has' && isSo).map(({ id }) => id);
}
