import * as z from 'zod/mini';
import type { LevelData } from '../../core/GameRules';
import type { SingleNight } from './CareerWorld';
import { NIGHTS, planOf } from './nights';

const practiceSchema = z.object({ night: z.int().check(z.gte(1), z.lte(NIGHTS.length)) });

/** The level that is one night by itself, in a stock cab. */
export function practiceOf(night: number): LevelData {
  return { key: `night-${night}`, name: planOf(night).name, content: { night } };
}

/** Null for a whole career. */
export function practisedNightOf(level: LevelData | null): SingleNight | null {
  if (level === null) return null;
  const night = practiceSchema.safeParse(level.content).data?.night;
  if (night === undefined)
    throw new Error(`"${level.name}" is not a night of Career, which has its own roads.`);
  return { number: night, plan: planOf(night) };
}

/** What the furthest night reached, and each night's most stars, are kept under. */
export const FURTHEST_NIGHT = 'career night';

export function starsKeyOf(night: number): string {
  return `career stars ${night}`;
}
