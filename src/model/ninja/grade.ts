import { TICKS_PER_SECOND } from '../core/time';
import type { Attempt } from './Attempt';
import type { Level } from './map/Level';
import { FEATS, NIGHT_POINTS, type Feat } from './stealth/tuning';
import { MOST_STARS, PAR, POINTS } from './tuning';

/** What a win has earned. */
export interface Grade {
  readonly ticks: number;
  readonly stars: number;
  /** With sight lines each star is for one of these. Otherwise they are against par, and there are none. */
  readonly feats: readonly Feat[];
  readonly bonus: number;
}

export function gradeOf({ ticks, alarms, toolsUsed }: Attempt, level: Level): Grade {
  const { parTicks, hasSightLines } = level;
  const bonus = bonusFor(ticks, parTicks);
  if (!hasSightLines) return { ticks, stars: starsFor(ticks, toolsUsed, level), feats: [], bonus };
  const isDone = { swift: ticks <= parTicks, unseen: alarms === 0, bareHanded: toolsUsed === 0 };
  const feats = FEATS.filter((feat) => isDone[feat]);
  const extra = (isDone.unseen ? NIGHT_POINTS.unseen : 0) + (isDone.bareHanded ? NIGHT_POINTS.bareHanded : 0);
  return { ticks, stars: feats.length, feats, bonus: bonus + extra };
}

function starsFor(ticks: number, bombs: number, { parTicks, parSmoke }: Level): number {
  if (ticks <= parTicks && bombs <= (parSmoke ?? Infinity)) return MOST_STARS;
  return ticks <= parTicks * PAR.twoStarsFactor ? 2 : 1;
}

function bonusFor(ticks: number, parTicks: number): number {
  const secondsSpared = Math.max(0, Math.floor((2 * parTicks - ticks) / TICKS_PER_SECOND));
  return POINTS.clear + secondsSpared * POINTS.second;
}
