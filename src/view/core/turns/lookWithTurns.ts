import type { OrTurns } from '../../../model/core/turns/rulesWithTurns';
import type { TurnEvent } from '../../../model/core/turns/TurnEvent';
import type { BaseInput, World, WorldEvent } from '../../../model/core/World';
import { run } from '../../audio/layers';
import type { SoundEffect } from '../../audio/SoundEffect';
import { SILENCE } from '../../audio/Soundtrack';
import type { GameLook } from '../../GameLook';
import { isTurnEvent } from './isTurnEvent';
import type { TurnsLook } from './TurnsLook';
import { TurnsView } from './TurnsView';
import { unwrapTurns } from './unwrapTurns';

const SOUNDS: Readonly<Record<TurnEvent['type'], SoundEffect>> = {
  turnCalled: {
    layers: [run('pulse', 'G4 C5 E5 G5 E5 G5 G5', 0.13, 0.6), run('triangle', 'C3 G3 C4', 0.2, 0.6)],
  },
  turnBegan: { layers: [run('pulse', 'C5 C6', 0.12, 0.16)] },
};

/** A game's look, with turns for two. Between turns nothing plays on. */
export function lookWithTurns<W extends World<Input>, Event extends WorldEvent, Input extends BaseInput>(
  look: GameLook<W, Event, Input>,
  turnsLook: TurnsLook<W>,
): GameLook<OrTurns<W, Input>, Event | TurnEvent, Input> {
  const { soundtrack } = look;
  return {
    ...look,
    createView: () => new TurnsView(look, turnsLook),
    soundtrack: {
      cuesFor: (event, world) =>
        isTurnEvent(event)
          ? [{ effect: SOUNDS[event.type] }]
          : soundtrack.cuesFor(event, unwrapTurns<W, Input>(world).current),
      ambienceOf(world) {
        const { current, turns } = unwrapTurns<W, Input>(world);
        return turns === null || turns.phase.name === 'playing' ? soundtrack.ambienceOf(current) : SILENCE;
      },
    },
  };
}
