import { plural } from '../core/plural';
import type { TurnRules } from '../core/turns/TurnRules';
import { IDLE_INPUT, type GalagaInput } from './GalagaInput';
import type { GalagaWorld } from './GalagaWorld';

/** In Classic two players change at each lost ship, as in the arcade. The higher score wins. */
export const GALAGA_TURNS: TurnRules<GalagaWorld, GalagaInput> = {
  modes: ['classic'],
  readyInput: { ...IDLE_INPUT, fire: true },
  isReady: ({ fire }) => fire,
  // The tick before the next ship appears, so that each turn opens under READY, with the sky clear.
  isTurnOver: ({ ship, field }) => ship.is('absent') && field.isCalm && !field.isStandInComing(ship),
  compare: (a, b) => a.score - b.score,
  marginOf: (winner, loser) => `Ahead by ${plural(winner.score - loser.score, 'point')}.`,
  noteOf: ({ level }) => `Stage ${level}`,
};
