import { BADGE_VALUES } from '../tuning';

export type Badge = (typeof BADGE_VALUES)[number];

/** The badges that add up to a stage's number, largest first. */
export function badgesOf(stage: number): Badge[] {
  const badge = BADGE_VALUES.find((value) => value <= stage);
  return badge === undefined ? [] : [badge, ...badgesOf(stage - badge)];
}
