import { otherSeat, pairOf, type Pair } from '../seats';
import type { BaseInput, Figure, RunSummary, World } from '../World';
import type { TurnRules } from './TurnRules';
import type { TurnPhase } from './TurnState';

export function summariseTurns<W extends World<Input>, Input extends BaseInput>(
  rules: TurnRules<W, Input>,
  worlds: Pair<W>,
  phase: TurnPhase,
): RunSummary {
  return {
    reason: reasonOf(rules, worlds, phase),
    figures: sideBySide(pairOf((seat) => worlds[seat].summary.figures)),
    seats: pairOf((seat) => ({
      score: worlds[seat].score,
      note: rules.noteOf(worlds[seat]),
      isWinner: phase.name === 'over' && phase.winner === seat,
    })),
    isDraw: phase.name === 'over' && phase.winner === null && !phase.wasEnded,
  };
}

function reasonOf<W, Input>(rules: TurnRules<W, Input>, worlds: Pair<W>, phase: TurnPhase): string {
  if (phase.name !== 'over') return 'The run is still going.';
  const { winner, wasEnded } = phase;
  if (winner === null)
    return wasEnded ? 'The run was ended before it was decided.' : 'There was nothing between you.';
  return rules.marginOf(worlds[winner], worlds[otherSeat(winner)]);
}

/** The figures that both have, such as "7 / 9". */
function sideBySide([first, second]: Pair<readonly Figure[]>): Figure[] {
  return first.flatMap(({ label, value }) => {
    const other = second.find((figure) => figure.label === label);
    return other === undefined ? [] : [{ label, value: `${value} / ${other.value}` }];
  });
}
