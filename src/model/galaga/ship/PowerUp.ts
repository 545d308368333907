import { CollisionDetector } from '../../core/CollisionDetector';
import { stepToward, type Vector } from '../../core/geometry';
import type { HitShape } from '../../core/Sprite';
import type { PowerUpKind } from '../kinds';
import { Projectile } from '../shots/Projectile';
import { DOWN, nearestTo } from '../space';
import type { Surroundings } from '../Surroundings';
import { POWER_UP } from '../tuning';

const SHAPE: HitShape = { kind: 'circle', radius: POWER_UP.hitRadiusPx };

export const WEAPON_POWER_UPS: readonly PowerUpKind[] = ['rapid', 'spread', 'pierce'];
export const SUPPLY_POWER_UPS: readonly PowerUpKind[] = ['shield', 'bomb'];

/** Falls until a ship catches it. If two touch it at once, it goes to the nearer. */
export class PowerUp extends Projectile {
  constructor(
    readonly kind: PowerUpKind,
    position: Vector,
  ) {
    super(position, DOWN, POWER_UP.pxPerTick);
  }

  get shape(): HitShape {
    return SHAPE;
  }

  update(field: Surroundings): void {
    this.fly();
    const magnet = nearestTo(
      this,
      field.team.flying.filter(({ traits }) => traits.magnetPxPerTick > 0),
    );
    if (magnet !== undefined)
      this.moveTo(stepToward(this, { x: magnet.x, y: this.y }, magnet.traits.magnetPxPerTick));
    const touching = field.team.ships.filter(
      ({ isSteerable, hulls }) => isSteerable && CollisionDetector.firstTouching(this, hulls) !== undefined,
    );
    const ship = nearestTo(this, touching);
    if (ship === undefined) return;

    this.spend();
    ship.equip(this.kind);
    field.emit({ type: 'powerUpCollected', position: this.position, kind: this.kind }, ship);
  }
}
