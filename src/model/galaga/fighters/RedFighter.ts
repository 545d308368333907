import type { Tier } from '../kinds';
import type { PathId } from '../paths/Flight';
import { Fighter } from './Fighter';

const DIVES: Record<Tier, readonly PathId[]> = {
  early: ['weave'],
  middle: ['weave', 'slalom'],
  late: ['weave', 'slalom', 'corkscrew'],
};

/** Weaves on its way down, and escorts the bosses. */
export class RedFighter extends Fighter {
  readonly kind = 'red';

  protected divePaths(tier: Tier): readonly PathId[] {
    return DIVES[tier];
  }
}
