import type { PathId } from '../paths/Flight';
import { Warden } from './Warden';

/** Two fighters merged. It comes straight down at the ship, firing in fans. */
export class Brute extends Warden {
  override readonly kind = 'brute';

  protected override divePaths(): readonly PathId[] {
    return ['swoop', 'dash'];
  }
}
