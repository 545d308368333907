import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Pair, Seat } from '../../../model/core/seats';
import type { OrTurns } from '../../../model/core/turns/rulesWithTurns';
import type { TurnPhase } from '../../../model/core/turns/TurnState';
import type { BaseInput, World } from '../../../model/core/World';

/** `Turns`, as a view may see it. */
export interface SeenTurns<W> {
  readonly takesTurns: true;
  readonly seat: Seat;
  readonly phase: TurnPhase;
  readonly leader: Seat | null;
  readonly worlds: Pair<ReadOnly<W>>;
  readonly current: ReadOnly<W>;
  readonly waiting: ReadOnly<W> & Pick<World, 'score'>;
}

/** A read-only world taken apart: the game's own world that is in play, and the turns if there are any. */
export function unwrapTurns<W extends World<Input>, Input extends BaseInput>(
  world: ReadOnly<OrTurns<W, Input>>,
): { readonly current: ReadOnly<W>; readonly turns: SeenTurns<W> | null } {
  // The compiler cannot narrow `ReadOnly` of a world that is itself generic.
  const turns = 'takesTurns' in world ? (world as SeenTurns<W>) : null;
  return { current: turns?.current ?? (world as ReadOnly<W>), turns };
}
