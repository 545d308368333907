import type { Direction } from '../compass';
import type { Command } from '../CyberionInput';
import type { Creature } from '../story/Creature';
import type { Scene } from '../story/Scene';
import type { Literal } from './Ledger';

/** A line, a trade, a pick-up, a fight or a lock, reduced to what it needs and what it changes. */
export interface Deed {
  readonly needs: readonly Literal[];
  readonly changes: readonly Literal[];
  readonly asks: string;
  readonly goesTo: number | null;
  /** The objects that it gives. */
  readonly gifts: readonly number[];
  /** So once the search has done it. */
  readonly done: Literal;
}

/** A command, and what may come of it: the first of its deeds whose needs hold. */
export interface Occasion {
  readonly command: Command;
  /** That he carries what the command names. A line may answer several objects, so this is not among its own needs. */
  readonly inHand: readonly Literal[];
  readonly deeds: readonly Deed[];
}

export interface Reply {
  readonly command: Command;
  readonly deed: Deed;
}

export interface Road {
  readonly direction: Direction;
  readonly from: Stop;
  readonly to: Stop;
  /** Its guards and locks. It can be walked only while none of them holds. */
  readonly barriers: readonly Deed[];
  /** What walking it makes so, if it has a lock that stays open. */
  readonly unlocks: Literal | null;
}

/** A creature, as something that could be fought. */
export interface Foe {
  readonly creature: Creature;
  /** It needs the creature to be there, and leaves it dead. */
  readonly killing: Deed;
  readonly isCalm: Literal;
  readonly isSolved: Literal;
  /** Its own lines for falling. */
  readonly falls: readonly Deed[];
}

/** A scene, with all that can be done in it. */
export interface Stop {
  /** Its place among the stops. */
  readonly index: number;
  readonly scene: Scene;
  readonly found: Literal;
  readonly roads: Road[];
  readonly entrances: Road[];
  readonly occasions: Occasion[];
  /** Each of these whose needs hold happens on arriving. */
  readonly arrivals: readonly Deed[];
  readonly foes: Foe[];
}

export function isEffective({ changes, asks, goesTo }: Deed): boolean {
  return changes.length > 0 || asks !== '' || goesTo !== null;
}
