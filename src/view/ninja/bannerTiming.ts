// When each part of a won level's banner comes, in ticks from the win. The picture and the sound both keep to it.

/** What just happened is left in view for this long before a banner covers it. */
export const BANNER_DELAY_TICKS = 18;
const TICKS_PER_STAR = 14;

/** `star` counts from 0. */
export function starLightsAt(star: number): number {
  return BANNER_DELAY_TICKS + (star + 1) * TICKS_PER_STAR;
}
