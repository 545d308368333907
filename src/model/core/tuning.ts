import { secondsToTicks } from './time';

/** For two players who take turns. Recorded runs depend on these. */
export const TURN_TICKS = {
  /** A key that was already down must not snatch the card away unread. */
  shortestCard: secondsToTicks(1),
  longestCard: secondsToTicks(15),
  /** From the end of a turn to the next card. */
  handover: secondsToTicks(0.4),
  /** The same, when that player's game is over and its ending must be seen. */
  lastHandover: secondsToTicks(3),
} as const;
