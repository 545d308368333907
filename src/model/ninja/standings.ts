// What is kept of each built-in level from run to run, and the names that it is stored under.
import { secondsToTicks } from '../core/time';
import type { NinjaWorld } from './NinjaWorld';
import { FEATS, type Feat } from './stealth/tuning';

export type Bests = Readonly<Record<string, number>>;

/** How a level stands with the player. */
export interface Standing {
  readonly number: number;
  readonly stars: number;
  /** With sight lines, those that any win has earned. */
  readonly feats: readonly Feat[];
  /** Null before the first win. */
  readonly bestTicks: number | null;
  readonly reached: boolean;
}

/** Only the larger of two bests is kept, so a time is stored as what it leaves of a day. */
const DAY_TICKS = secondsToTicks(24 * 60 * 60);

export function bestsOf({ course, grades }: NinjaWorld): Bests {
  const bests: Record<string, number> = {};
  for (const [index, { stars, feats, ticks }] of grades.entries()) {
    const id = course.idAt(course.firstNumber + index);
    if (id === null) continue;
    bests[`stars:${id}`] = stars;
    bests[`time:${id}`] = Math.max(1, DAY_TICKS - ticks);
    for (const feat of feats) bests[`${feat}:${id}`] = 1;
  }
  return bests;
}

/** A level has been reached once the one before it has been won. */
export function standingOn(ids: readonly string[], index: number, bests: Bests): Standing {
  const bestOf = (what: string, at = index): number => bests[`${what}:${ids[at]}`] ?? 0;
  const feats = FEATS.filter((feat) => bestOf(feat) > 0);
  return {
    number: index + 1,
    stars: Math.max(bestOf('stars'), feats.length),
    feats,
    bestTicks: bestOf('time') > 0 ? DAY_TICKS - bestOf('time') : null,
    reached: index === 0 || bestOf('stars', index - 1) + bestOf('time', index - 1) > 0,
  };
}
