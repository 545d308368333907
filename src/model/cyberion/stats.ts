import type { ReadonlyJourney } from './Journey';
import type { Adventure } from './story/Adventure';
import { POINTS } from './tuning';

interface Stats {
  readonly scenes: number;
  /** With whatever lines have solved. */
  readonly trades: number;
  readonly hostilesBeaten: number;
}

export function statsOf(journey: ReadonlyJourney): Stats {
  return {
    scenes: journey.scenesFound,
    trades: journey.puzzlesSolved,
    hostilesBeaten: journey.fallen.filter((creature) => journey.isHostile(creature)).length,
  };
}

/** A run can find only one of the endings. */
export function scenesToFindIn({ scenes }: Adventure): number {
  return Math.min(scenes.length, scenes.filter(({ ending }) => ending === '').length + 1);
}

/** It follows from the journey alone, so going back takes the score back too, and nothing can be earned twice. */
export function scoreOf(journey: ReadonlyJourney): number {
  const { scenes, trades, hostilesBeaten } = statsOf(journey);
  const finish = journey.scene.isWinning ? POINTS.ending + POINTS.energyLeft * journey.hero.energy : 0;
  return POINTS.scene * scenes + POINTS.trade * trades + POINTS.hostileBeaten * hostilesBeaten + finish;
}
