import { TICKS_PER_SECOND } from '../core/time';
import { MOST_STARS, PAR, POINTS } from './tuning';

export function starsFor(ticks: number, parTicks: number): number {
  if (ticks <= parTicks) return MOST_STARS;
  return ticks <= parTicks * PAR.twoStarsFactor ? 2 : 1;
}

export function bonusFor(ticks: number, parTicks: number): number {
  const secondsSpared = Math.max(0, Math.floor((2 * parTicks - ticks) / TICKS_PER_SECOND));
  return POINTS.clear + secondsSpared * POINTS.second;
}
