import type { Difficulty } from '../../src/model/core/RunOptions';
import type { PlayerName } from '../../src/model/core/standIns/players';
import type { Entrant, Trial } from './playTrial';

/** One entrant's runs, a seed each. */
export interface Row extends Entrant {
  readonly trials: readonly Trial[];
}

/** The runs of that player as they play by themselves, with no variant. Undefined if they were not played. */
export function trialsOf(
  rows: readonly Row[],
  difficulty: Difficulty,
  player: PlayerName,
): readonly Trial[] | undefined {
  return rows.find(
    (row) => row.difficulty === difficulty && row.player === player && row.variant === undefined,
  )?.trials;
}
