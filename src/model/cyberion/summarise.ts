import type { RunSummary } from '../core/World';
import type { ReadonlyJourney } from './Journey';
import { scenesToFindIn, statsOf } from './stats';

/** Breaking does not end a run by itself: the player ends it, by declining to go back. */
export type Ending = 'finished' | 'abandoned';

export function summarise(ending: Ending | null, journey: ReadonlyJourney): RunSummary {
  const { scenes, trades, hostilesBeaten } = statsOf(journey);
  const { settings, script } = journey.adventure;
  return {
    reason: reasonFor(ending, journey),
    figures: [
      { label: settings.say('scenes'), value: `${scenes}/${scenesToFindIn(journey.adventure)}` },
      { label: settings.say(script.isEmpty ? 'trades' : 'solved'), value: String(trades) },
      { label: settings.say('fightsWon'), value: String(hostilesBeaten) },
      { label: settings.say('energy'), value: String(journey.hero.energy) },
    ],
  };
}

function reasonFor(ending: Ending | null, { hero, scene, adventure }: ReadonlyJourney): string {
  const { settings } = adventure;
  if (ending === null) return 'The run is still going.';
  if (ending === 'finished') return settings.say(scene.endsBadly ? 'endedAt' : 'won', { scene: scene.name });
  return settings.say(hero.energy === 0 ? 'diedAt' : 'gaveUp', { scene: scene.name });
}
