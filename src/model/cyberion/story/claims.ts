// The facts of a story. A line's conditions and its effects are both lists of claims about them.
import type { Direction } from '../compass';
import { creatureOf, keyOf, type Subject } from './Subject';

type Kind = 'has' | 'flag' | 'dead' | 'solved' | 'calm' | 'gone' | 'open' | 'unlocked';

/** That a fact is so, or that it is not. */
export interface Claim {
  readonly kind: Kind;
  /** Names the fact, whichever way it is claimed. */
  readonly fact: string;
  /** Of the object that is had, or the creature that is dead. */
  readonly id: number;
  readonly isSo: boolean;
}

function claim(kind: Kind, about: string | number): Claim {
  return { kind, fact: `${kind} ${about}`, id: typeof about === 'number' ? about : 0, isSo: true };
}

export const has = (item: number): Claim => claim('has', item);
export const flag = (name: string): Claim => claim('flag', name);
export const dead = (creature: number): Claim => claim('dead', creature);
/** By a line's `Solve`, or by a creature's own trade. */
export const solved = (subject: Subject): Claim => claim('solved', keyOf(subject));
/** It no longer attacks or guards. */
export const calm = (creature: number): Claim => claim('calm', creature);
export const gone = (subject: Subject): Claim => claim('gone', keyOf(subject));
/** No line locks that way any more. */
export const open = (scene: number, direction: Direction): Claim => claim('open', `${scene} ${direction}`);
/** The lock in the scene's own row has been passed. */
export const unlocked = (scene: number): Claim => claim('unlocked', scene);

export function not(original: Claim): Claim {
  return { ...original, isSo: !original.isSo };
}

export function present(creature: number): Claim[] {
  return [not(dead(creature)), not(gone(creatureOf(creature)))];
}

/** Once such a fact is so, it stays so. */
export function isPermanent({ kind }: Claim): boolean {
  return kind !== 'has' && kind !== 'flag';
}
