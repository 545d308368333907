import type { Vector } from '../../core/geometry';
import type { HitShape } from '../../core/Sprite';
import type { EnemyShotKind } from '../kinds';
import type { Surroundings } from '../Surroundings';
import { ENEMY_SHOT_RADIUS_PX } from '../tuning';
import { Projectile } from './Projectile';
import type { Target } from './Target';

/** Something fired at the ship. Destroying one pays nothing, so none can be farmed. */
export class EnemyShot extends Projectile implements Target {
  constructor(
    readonly kind: EnemyShotKind,
    position: Vector,
    heading: Vector,
    pxPerTick: number,
  ) {
    super(position, heading, pxPerTick);
  }

  get shape(): HitShape {
    return { kind: 'circle', radius: ENEMY_SHOT_RADIUS_PX[this.kind] };
  }

  get canBeShot(): boolean {
    return this.kind === 'missile' || this.kind === 'mine' || this.kind === 'torpedo';
  }

  get stopsShots(): boolean {
    return false;
  }

  update(_field: Surroundings): void {
    this.fly();
  }

  takeHit(field: Surroundings): void {
    this.spend();
    field.emit({ type: 'enemyShotDestroyed', position: this.position, kind: this.kind });
  }
}
