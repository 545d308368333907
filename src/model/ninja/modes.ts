import type { WorldSetup } from '../core/GameRules';
import { findVersion } from '../core/modes';
import type { Difficulty } from '../core/RunOptions';
import { LATER_KEYS } from './map/settings';
import { CHALLENGES, LEVELS_PER_CHAPTER, type Challenge } from './stealth/tuning';
import { MOST_STARS } from './tuning';

/** What differs between the modes, and between the versions of one. */
export interface ModeRules {
  readonly id: 'campaign' | 'endless' | 'shadow';
  readonly rulesVersion: number;
  /** A win with this many stars brings back a lost life. Null if none does. */
  readonly lifeBackAtStars: number | null;
  /** Each chapter begins with all lives. Null for a mode with no chapters. */
  readonly levelsPerChapter: number | null;
  /** Settings that came after these rules. In a map that is played by them, such a line is only a remark. */
  readonly unknownSettings: readonly string[];
}

const CAMPAIGN_1: ModeRules = {
  id: 'campaign',
  rulesVersion: 1,
  lifeBackAtStars: MOST_STARS,
  levelsPerChapter: null,
  unknownSettings: LATER_KEYS,
};

/** Its pars are tighter, so two stars are enough for a life. */
const CAMPAIGN_2: ModeRules = { ...CAMPAIGN_1, rulesVersion: 2, lifeBackAtStars: 2, unknownSettings: [] };

const ENDLESS_1: ModeRules = { ...CAMPAIGN_1, id: 'endless' };

const SHADOW_1: ModeRules = {
  id: 'shadow',
  rulesVersion: 1,
  lifeBackAtStars: null,
  levelsPerChapter: LEVELS_PER_CHAPTER,
  unknownSettings: [],
};

const VERSIONS = [CAMPAIGN_1, CAMPAIGN_2, ENDLESS_1, SHADOW_1];

export function rulesOfMode(id: string, version?: number): ModeRules {
  return findVersion('Sakura', VERSIONS, id, version);
}

/** All that a world takes from its set-up, beyond its levels and its seats. */
export interface Terms {
  readonly mode: ModeRules;
  readonly difficulty: Difficulty;
  readonly challenge: Challenge;
}

export const USUAL_TERMS: Terms = { mode: CAMPAIGN_2, difficulty: 'normal', challenge: CHALLENGES.normal };

export function termsOf({ mode: id, rulesVersion, options: { difficulty } }: WorldSetup): Terms {
  const mode = rulesOfMode(id, rulesVersion);
  return { mode, difficulty, challenge: CHALLENGES[difficulty] };
}
