import type { RunSummary } from '../core/World';
import type { ReadonlyJourney } from './Journey';
import { statsOf } from './stats';

/** Breaking does not end a run by itself: the player ends it, by declining to go back. */
export type Ending = 'finished' | 'abandoned';

export function summarise(ending: Ending | null, journey: ReadonlyJourney): RunSummary {
  const { scenes, trades, hostilesBeaten } = statsOf(journey);
  return {
    reason: reasonFor(ending, journey),
    figures: [
      { label: 'Scenes', value: `${scenes}/${journey.adventure.scenes.length}` },
      { label: 'Trades', value: String(trades) },
      { label: 'Fights won', value: String(hostilesBeaten) },
      { label: 'Energy', value: String(journey.hero.energy) },
    ],
  };
}

function reasonFor(ending: Ending | null, { hero, scene }: ReadonlyJourney): string {
  if (ending === null) return 'The run is still going.';
  if (ending === 'finished') return 'You reached the end of the story.';
  return hero.energy === 0 ? `You lie in pieces at ${scene.name}.` : 'You ended the run.';
}
