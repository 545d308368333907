/** Factors on a mothership's own numbers, which set how hard one duel is. */
export interface Temper {
  readonly health: number;
  readonly rest: number;
  readonly signal: number;
  readonly shotSpeed: number;
}

export const EVEN_TEMPER: Temper = { health: 1, rest: 1, signal: 1, shotSpeed: 1 };
