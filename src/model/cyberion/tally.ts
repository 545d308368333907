import type { Outcome, RunSummary } from '../core/World';
import type { Journey } from './Journey';
import { POINTS } from './tuning';

interface Tally {
  readonly scenes: number;
  readonly trades: number;
  readonly hostilesBeaten: number;
}

export function tallyOf({ found, traded, fallen }: Journey): Tally {
  return {
    scenes: Object.keys(found).length,
    trades: Object.keys(traded).length,
    hostilesBeaten: fallen.filter(({ isHostile }) => isHostile).length,
  };
}

/** It follows from the journey alone, so going back takes the score back too, and nothing can be earned twice. */
export function scoreOf(journey: Journey): number {
  const { scenes, trades, hostilesBeaten } = tallyOf(journey);
  const finish = journey.scene.ending === '' ? 0 : POINTS.ending + POINTS.energyLeft * journey.hero.energy;
  return POINTS.scene * scenes + POINTS.trade * trades + POINTS.hostileBeaten * hostilesBeaten + finish;
}

export function summarise(journey: Journey, outcome: Outcome): RunSummary {
  const { adventure, scene, hero } = journey;
  const { scenes, trades, hostilesBeaten } = tallyOf(journey);
  const loss = hero.energy === 0 ? `You lie in pieces at ${scene.name}.` : 'You ended the run.';
  const reasons = {
    playing: 'The run is still going.',
    won: 'You reached the end of the story.',
    lost: loss,
  };
  return {
    reason: reasons[outcome],
    figures: [
      { label: 'Scenes', value: `${scenes}/${adventure.scenes.length}` },
      { label: 'Trades', value: String(trades) },
      { label: 'Fights won', value: String(hostilesBeaten) },
      { label: 'Energy', value: String(hero.energy) },
    ],
  };
}
