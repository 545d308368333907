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
