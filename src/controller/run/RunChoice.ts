import type { RunSetup } from '../../model/core/Run';

/** What the player picks. A seed is drawn for them unless they name one. */
export interface RunChoice extends Pick<RunSetup, 'mode' | 'level' | 'ranked'> {
  readonly options?: Partial<RunSetup['options']>;
  readonly seed?: number;
  /** Only to race a replay that was played under earlier rules. */
  readonly rulesVersion?: number;
}
