import type { Pilot } from '../../../core/GameRules';
import type { Seat } from '../../../core/seats';
import { IDLE, type ZombieInput } from '../../ZombieInput';
import type { EscapeWorld } from '../EscapeWorld';

const STAND_AND_FIRE: ZombieInput = { ...IDLE, aim: { by: 'auto', x: 0, y: 0 }, fire: true };

/** Stands still and holds fire, with a gun that aims itself. In the shop it takes the first perk that it can pay for. */
export function lazyPlayer(seat: Seat): Pilot<EscapeWorld, ZombieInput> {
  return {
    decide({ phase, counters }) {
      const counter = counters[seat];
      if (phase !== 'shopping' || counter === undefined) return STAND_AND_FIRE;
      const pick = counter.perks.find(({ refusal }) => refusal === null)?.spot;
      return pick === undefined ? { ...IDLE, toggleShop: !counter.isDone } : { ...IDLE, pick };
    },
  };
}
