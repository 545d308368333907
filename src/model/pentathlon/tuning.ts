/** The one scale that every event is scored on. Stored results are checked against it, so it must never change. */
export const POINTS = {
  /** For reaching a race's target at the last moment. Getting part of the way earns that part of this. */
  finish: 200,
  bronze: 400,
  silver: 700,
  gold: 1000,
  most: 1200,
} as const;

/** From the best down. */
export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

export function medalFor(points: number): Medal | null {
  return MEDALS.find((medal) => points >= POINTS[medal]) ?? null;
}

/** How many of a game's events the days are drawn from. It must never change, or every day would. */
export const EVENTS_IN_DAYS = 8;

export const PARTY_SIZE = { least: 2, most: 4 } as const;
