import type { Vector } from '../../../core/geometry';
import type { Random } from '../../../core/Random';
import type { Battlefield } from '../../Battlefield';

export type HazardKind = 'lenses' | 'rocks' | 'convoy' | 'darkness' | 'merging' | 'flares' | 'tide' | 'walls';

/** A sector's one idea. Each stage has a new one, which acts after everything else has moved. */
export abstract class Hazard {
  abstract readonly kind: HazardKind;
  ticks = 0;
  /** Its stage has been cleared, and it starts nothing new. */
  isSettled = false;

  /** The chance is its own, so that it falls the same way however the stage is played. */
  constructor(protected readonly random: Random) {}

  update(field: Battlefield): void {
    this.ticks++;
    this.act(field);
  }

  hurts(_hull: Vector): boolean {
    return false;
  }

  /** Whether a player can see what is at a place. */
  shows(_place: Vector): boolean {
    return true;
  }

  settle(_field: Battlefield): void {
    this.isSettled = true;
  }

  protected abstract act(field: Battlefield): void;
}
