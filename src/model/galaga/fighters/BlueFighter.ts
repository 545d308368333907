import type { Tier } from '../kinds';
import type { PathId } from '../paths/Flight';
import { Fighter } from './Fighter';

const DIVES: Record<Tier, readonly PathId[]> = {
  early: ['swoop', 'sting'],
  middle: ['swoop', 'sting', 'barrel'],
  late: ['sting', 'barrel', 'boomerang'],
};

/** The rank and file: it swoops, and may loop back up from beside the ship. */
export class BlueFighter extends Fighter {
  readonly kind = 'blue';

  protected divePaths(tier: Tier): readonly PathId[] {
    return DIVES[tier];
  }
}
