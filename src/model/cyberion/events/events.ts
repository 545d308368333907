import { CONTRARY } from './contrary';
import { DUEL } from './duel';
import { ECHO } from './echo';
import { ERRAND } from './errand';
import { LOST_PROPERTY } from './lostProperty';
import { MAKE_DO } from './makeDo';
import type { CyberionContest } from './stage';
import { THREE_CORNERS } from './threeCorners';
import { WHODUNNIT } from './whodunnit';

/** Cyberion's events in the Pentathlon. The days are drawn by their order. */
export const EVENTS: readonly CyberionContest[] = [
  ERRAND,
  LOST_PROPERTY,
  DUEL,
  CONTRARY,
  WHODUNNIT,
  MAKE_DO,
  ECHO,
  THREE_CORNERS,
];
