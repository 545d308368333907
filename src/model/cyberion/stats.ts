import type { ReadonlyJourney } from './Journey';
import { POINTS } from './tuning';

interface Stats {
  readonly scenes: number;
  readonly trades: number;
  readonly hostilesBeaten: number;
}

export function statsOf({ scenesFound, tradesMade, fallen }: ReadonlyJourney): Stats {
  return {
    scenes: scenesFound,
    trades: tradesMade,
    hostilesBeaten: fallen.filter(({ isHostile }) => isHostile).length,
  };
}

/** It follows from the journey alone, so going back takes the score back too, and nothing can be earned twice. */
export function scoreOf(journey: ReadonlyJourney): number {
  const { scenes, trades, hostilesBeaten } = statsOf(journey);
  const finish = journey.scene.ending === '' ? 0 : POINTS.ending + POINTS.energyLeft * journey.hero.energy;
  return POINTS.scene * scenes + POINTS.trade * trades + POINTS.hostileBeaten * hostilesBeaten + finish;
}
