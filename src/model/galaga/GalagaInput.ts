import type { BaseInput } from '../core/World';

export interface GalagaInput extends BaseInput {
  /** From -1 (left, at full speed) to 1, in eighths. */
  readonly move: number;
  /** Fire now if the gun is ready. A tap that comes a little early is remembered. */
  readonly fire: boolean;
  /** True for one tick a press. */
  readonly bomb: boolean;
  /** While a choice is open: the option under the pointer, counted from 0. */
  readonly point?: number;
}

export const IDLE_INPUT: GalagaInput = { move: 0, fire: false, bomb: false };
