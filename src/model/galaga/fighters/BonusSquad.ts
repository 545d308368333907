import type { Vector } from '../../core/geometry';
import type { Ship } from '../ship/Ship';
import type { Surroundings } from '../Surroundings';

/** Fighters that pay a bonus if every one of them is shot down. It goes to whoever gets the last. */
export class BonusSquad {
  kills = 0;

  constructor(
    private readonly size: number,
    private readonly bonusPoints: number,
  ) {}

  countKill(field: Surroundings, position: Vector, by: Ship): void {
    if (++this.kills < this.size) return;
    field.award(this.bonusPoints, by);
    field.emit({ type: 'squadBonus', position, points: this.bonusPoints }, by);
  }
}
