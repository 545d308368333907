/** Factors on a mothership's own numbers, which set how hard one duel is. */
export interface Temper {
  readonly health: number;
  readonly rest: number;
  readonly signal: number;
  readonly shotSpeed: number;
}

export const EVEN_TEMPER: Temper = { health: 1, rest: 1, signal: 1, shotSpeed: 1 };

/** Both at once. */
export function combined(first: Temper, second: Partial<Temper>): Temper {
  const { health, rest, signal, shotSpeed } = { ...EVEN_TEMPER, ...second };
  return {
    health: first.health * health,
    rest: first.rest * rest,
    signal: first.signal * signal,
    shotSpeed: first.shotSpeed * shotSpeed,
  };
}
