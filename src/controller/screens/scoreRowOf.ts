import { TICKS_PER_SECOND } from '../../model/core/time';
import type { ScoreEntry } from '../../model/records/Scores';
import type { ScoreRow } from '../../view/widgets/ScoreTable';
import type { GameOutline } from '../GameDefinition';

/** With `watch`, a score that has a replay offers it. */
export function scoreRowOf(
  { rules }: GameOutline,
  entry: ScoreEntry,
  watch?: (entry: ScoreEntry) => void,
): ScoreRow {
  const onWatch = watch === undefined || entry.replay === undefined ? undefined : () => watch(entry);
  return { name: entry.name, score: rules.formatScore(entry.score), onWatch };
}

/** A row among the fastest wins shows its time in place of its score. */
export const fastestRowOf: typeof scoreRowOf = (game, entry, watch) => ({
  ...scoreRowOf(game, entry, watch),
  score: entry.ticks === undefined ? '' : `${(entry.ticks / TICKS_PER_SECOND).toFixed(2)} s`,
});
