import type { BaseInput } from '../core/World';
import { DIRECTIONS } from './compass';

/** What can be done to an object, and to a creature. */
const ITEM_VERBS = ['pickUp', 'putDown', 'give', 'eat', 'look'] as const;
const CREATURE_VERBS = ['talk', 'attack'] as const;

export const VERBS = [
  ...DIRECTIONS,
  ...ITEM_VERBS,
  ...CREATURE_VERBS,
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
export type ItemVerb = (typeof ITEM_VERBS)[number];
export type CreatureVerb = (typeof CREATURE_VERBS)[number];

export interface Command {
  readonly verb: Verb;
  /** The id of an object, a creature, or a scene on the map. Without one, the game asks which is meant. */
  readonly target?: number;
}

export interface CyberionInput extends BaseInput {
  readonly command: Command | null;
}
