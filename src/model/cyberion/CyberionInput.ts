import type { BaseInput } from '../core/World';
import { DIRECTIONS } from './compass';

/** What is done to an object or a creature. `look` is at what he carries, and `examine` at a fixture. */
const TARGETED_VERBS = [
  'pickUp',
  'putDown',
  'give',
  'use',
  'eat',
  'look',
  'examine',
  'talk',
  'attack',
] as const;

export const VERBS = [
  ...DIRECTIONS,
  ...TARGETED_VERBS,
  'reply',
  'guard',
  'hint',
  'leftAction',
  'rightAction',
  'explore',
  'map',
  'journal',
  'save',
  'load',
  'goBack',
  'giveUp',
  'quit',
] as const;

export type Verb = (typeof VERBS)[number];
export type TargetedVerb = (typeof TARGETED_VERBS)[number];

export interface Command {
  readonly verb: Verb;
  /** The id of an object, a creature, a reply, or a scene on the map. Without one, the game asks which is meant. */
  readonly target?: number;
  /** The object that the target is used on, or the creature that it is given to. */
  readonly on?: number;
}

export interface CyberionInput extends BaseInput {
  readonly command: Command | null;
}
