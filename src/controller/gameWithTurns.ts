import type { GameRules } from '../model/core/GameRules';
import type { OrTurns } from '../model/core/turns/rulesWithTurns';
import type { TurnEvent } from '../model/core/turns/TurnEvent';
import type { BaseInput, World, WorldEvent } from '../model/core/World';
import { lookWithTurns } from '../view/core/turns/lookWithTurns';
import type { TurnsLook } from '../view/core/turns/TurnsLook';
import { unwrapTurns } from '../view/core/turns/unwrapTurns';
import type { GameDefinition } from './GameDefinition';

/** A definition whose look and controls are written for the game's own world. */
interface Parts<
  W extends World<Input>,
  Input extends BaseInput,
  Event extends WorldEvent,
  Action extends string,
> extends Omit<GameDefinition<W, Input, Event, Action>, 'rules' | 'loadingScreen' | 'leavesOn'> {
  /** From `rulesWithTurns`. The model applies that itself, as the headless tool needs it too. */
  readonly rules: GameRules<OrTurns<W, Input>, Input>;
  readonly turnsLook: TurnsLook<W>;
}

/** The definition of a game that two can play by turns. */
export function gameWithTurns<
  W extends World<Input>,
  Input extends BaseInput,
  Event extends WorldEvent,
  Action extends string,
>({
  turnsLook,
  ...game
}: Parts<W, Input, Event, Action>): GameDefinition<OrTurns<W, Input>, Input, Event | TurnEvent, Action> {
  return {
    ...game,
    look: lookWithTurns(game.look, turnsLook),
    readInput(controls, world, seat) {
      const { current, turns } = unwrapTurns<W, Input>(world);
      // In a world of their own, either player has the first seat.
      return turns === null
        ? game.readInput(controls, current, seat)
        : game.readInput(controls, turns.worlds[seat], 0);
    },
  };
}
