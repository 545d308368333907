import type { Direction } from '../compass';
import type { Command } from '../CyberionInput';

/** A walk, and what to do at the end of it. */
export interface Errand {
  readonly route: readonly Direction[];
  /** Where the walk ends. */
  readonly scene: number;
  /** One command, with any replies that follow it. None for a visit. */
  readonly commands: readonly Command[];
  /** The objects that he is given. */
  readonly gifts: readonly number[];
  /** Where he is afterwards. */
  readonly endsIn: number;
}

/** Errands so far, latest first. Branches of the search share what they have in common. */
export interface Trail {
  readonly errand: Errand;
  readonly before: Trail | null;
}

export function errandsOf(trail: Trail | null): Errand[] {
  const errands: Errand[] = [];
  for (let link = trail; link !== null; link = link.before) errands.push(link.errand);
  return errands.reverse();
}
