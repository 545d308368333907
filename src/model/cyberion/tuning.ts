import type { Size } from '../core/geometry';
import { secondsToTicks } from '../core/time';

export const FIELD: Size = { width: 240, height: 180 };

export const STARTING_ENERGY = 20;
export const BARE_HANDED_STRENGTH = 1;
export const FOOD_ENERGY = 1;
export const SPECIAL_WEAPON_FACTOR = 1.5;
/** A creature attacks on arrival if a roll of this die is at most its `Attack`. */
export const AMBUSH_DIE_SIDES = 10;

/** Against a creature with a tell. */
export const DUEL = {
  /** Of its next blow being its hardest. */
  windUpChance: 0.4,
  /** After food, this many of the hero's blows are his hardest. */
  blowsFromFood: 3,
} as const;

export const POINTS = { scene: 10, trade: 100, hostileBeaten: 50, ending: 1000, energyLeft: 10 } as const;

/** Each half of a walk: out of one scene, and into the next. */
export const WALK_TICKS = secondsToTicks(0.5);
export const ROUND_TICKS = {
  approach: secondsToTicks(0.4),
  clash: secondsToTicks(0.45),
  recoil: secondsToTicks(0.6),
} as const;
/** A moment, a death and the ending ignore the keys for this long, so that a hurried press cannot skip them. */
export const SOLEMN_TICKS = secondsToTicks(0.8);

/** In Latin letters. A Chinese character counts as two. */
export const PAGE_LETTERS = 180;
export const MENU_ROWS = 4;
export const CHOICE_ROWS = 6;
export const JOURNAL_NOTES_A_PAGE = 4;

export const AUTOPILOT_PAUSE_TICKS = { plain: secondsToTicks(0.35), reading: secondsToTicks(1.2) } as const;

export const LIMITS = {
  tableRows: 10_000,
  /** Room in a CSV file for its headings, titles and comments. */
  headingRows: 100,
  workbookCells: 4_000_000,
  tableMegabytes: 16,
  unpackedMegabytes: 48,
  pictureKilobytes: 256,
  allPicturesKilobytes: 2048,
  pictureSidePixels: 1024,
  /** How many positions with a choice that cannot be undone the checker keeps, before it gives up. */
  oneWayChoices: 20_000,
  /** How much else it may do. A step is about a hundredth of a microsecond. */
  checkerSteps: 250_000_000,
} as const;
