import type { Contest } from '../../model/pentathlon/Contest';

/** A contest on its way from screen to screen, with what it is played for. */
export type Meet = { readonly contest: Contest } & (
  | { readonly kind: 'firstTry'; readonly date: string; readonly card: string }
  /** A day again, a past one, or a friend's own set of events. */
  | { readonly kind: 'unranked'; readonly date: string | null }
  | { readonly kind: 'party' }
  | { readonly kind: 'event'; readonly isRetry: boolean }
);

/** A meet after one of its turns. */
export interface MeetSoFar {
  readonly meet: Meet;
  /** That turn was its player's best at that event. */
  readonly isNewBest?: boolean;
}
