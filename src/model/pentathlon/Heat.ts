import type { GameRules } from '../core/GameRules';
import type { PentathlonEvent } from '../core/PentathlonEvent';
import type { BaseInput, World } from '../core/World';
import type { StoredAttempt } from '../records/Scorecard';

export type AnyEvent = PentathlonEvent<World, BaseInput>;

/** One event on one seed: the same for everyone who plays it. */
export interface Heat {
  readonly rules: GameRules;
  readonly event: AnyEvent;
  readonly seed: number;
}

/** A game that offers no events is left out of the Pentathlon. */
export function hasEvents({ pentathlonEvents = [] }: GameRules): boolean {
  return pentathlonEvents.length > 0;
}

/** Throws, with the cause, if this release does not have the event. */
export function heatOf(
  { game, event: id, seed }: Pick<StoredAttempt, 'game' | 'event' | 'seed'>,
  games: readonly GameRules[],
): Heat {
  const rules = games.find((each) => each.id === game);
  const event = rules?.pentathlonEvents?.find((each) => each.id === id);
  if (rules === undefined || event === undefined)
    throw new Error(`This version of Pentacade has no event "${id}" in ${rules?.title ?? `"${game}"`}.`);
  return { rules, event, seed };
}

export function isOfHeat({ game, event, seed }: StoredAttempt, heat: Heat): boolean {
  return game === heat.rules.id && event === heat.event.id && seed === heat.seed;
}
