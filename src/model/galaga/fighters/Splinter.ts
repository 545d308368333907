import type { PathId } from '../paths/Flight';
import { Fighter } from './Fighter';

/** A third of a splitter. It dives once and is gone. */
export class Splinter extends Fighter {
  readonly kind = 'splinter';

  protected divePaths(): readonly PathId[] {
    return ['drop'];
  }
}
