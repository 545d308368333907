import type { Battlefield } from '../Battlefield';
import type { Stage } from './Stage';
import type { SwarmStage } from './SwarmStage';

/** A stage of two swarms: the second flies in when the first is gone. */
export class Relay implements Stage {
  readonly kind = 'swarm';
  readonly number: number;

  constructor(
    private current: SwarmStage,
    private next: SwarmStage | null,
  ) {
    this.number = current.number;
  }

  update(field: Battlefield): void {
    if (this.next !== null && this.current.isBeaten(field)) {
      this.current = this.next;
      this.next = null;
      field.resetFormation();
    }
    this.current.update(field);
  }

  isBeaten(field: Battlefield): boolean {
    return this.next === null && this.current.isBeaten(field);
  }
}
