import type { ScoreEntry } from '../../model/records/Scores';
import type { ScoreRow } from '../../view/widgets/ScoreTable';
import type { GameDefinition } from '../GameDefinition';

export function scoreRowOf({ rules }: GameDefinition, { name, score }: ScoreEntry): ScoreRow {
  return { name, score: rules.formatScore(score) };
}
