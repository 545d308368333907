/** How far a stand-in player falls short of the autopilot. */
export interface Skill {
  /** From seeing something to acting on it. */
  readonly delayTicks: number;
  /** Multiplies every error of aim, judgement and timing. */
  readonly error: number;
  /** For how much of the time the second tool is in mind. */
  readonly toolOdds: number;
  readonly buysAtRandom: boolean;
}

export const SKILLS = {
  skilled: { delayTicks: 12, error: 1, toolOdds: 1, buysAtRandom: false },
  novice: { delayTicks: 20, error: 2, toolOdds: 0.5, buysAtRandom: true },
} as const satisfies Record<string, Skill>;

/** Nobody changes their mind more than eight times a second. */
export const THOUGHT_TICKS = 8;

/** A skilled player's worst aim. */
export const AIM_ERROR_RADIANS = 0.1;

/** A tool stays in mind, or forgotten, for this long. Tossing for it at every thought would only put it off. */
export const SPELL_TICKS = 300;
