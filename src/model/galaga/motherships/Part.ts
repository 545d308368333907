import { add, ZERO, type Vector } from '../../core/geometry';
import { Sprite, type HitShape } from '../../core/Sprite';
import type { PartKind } from '../kinds';
import { SUPPLY_POWER_UPS, WEAPON_POWER_UPS } from '../ship/PowerUp';
import type { Ship } from '../ship/Ship';
import type { Target } from '../shots/Target';
import type { Surroundings } from '../Surroundings';
import { POWER_UP } from '../tuning';
import { PARTS } from './tuning';

/** A piece of a mothership that can be shot off. Its wreck stays in place, with no health. */
export class Part extends Sprite implements Target {
  readonly maxHealth: number;
  health: number;
  /** Null until it is first hit. */
  ticksSinceHit: number | null = null;

  constructor(
    readonly kind: PartKind,
    /** From the mothership's centre. */
    public offset: Vector,
    toughness: number,
  ) {
    super(ZERO);
    this.health = this.maxHealth = Math.round(PARTS[kind].health * toughness);
  }

  get shape(): HitShape {
    return { kind: 'circle', radius: PARTS[this.kind].hitRadiusPx };
  }

  get stopsShots(): boolean {
    return true;
  }

  get isAlive(): boolean {
    return this.health > 0;
  }

  get growsBack(): boolean {
    return PARTS[this.kind].regrowTicks !== null;
  }

  update(field: Surroundings, centre: Vector): void {
    this.beginTick();
    this.moveTo(add(centre, this.offset));
    if (this.ticksSinceHit === null) return;

    if (++this.ticksSinceHit === PARTS[this.kind].regrowTicks && !this.isAlive) {
      this.health = this.maxHealth;
      field.emit({ type: 'partRegrown', position: this.position, kind: this.kind });
    }
  }

  shiftTo(offset: Vector): void {
    this.offset = offset;
  }

  /** With no points. */
  wreck(): void {
    this.health = 0;
  }

  takeHit(field: Surroundings, damage: number, by: Ship): void {
    const { kind, position } = this;
    this.health = Math.max(0, this.health - damage);
    this.ticksSinceHit = 0;
    if (this.isAlive) {
      field.emit({ type: 'partHit', position, kind });
      return;
    }
    const { points } = field.creditKill(PARTS[kind].points, position, by);
    field.emit({ type: 'partDestroyed', position, kind, points }, by);
    field.award(points, by);
    if (!this.growsBack && field.random.chance(POWER_UP.partOdds)) {
      field.drop(field.random.pick([...WEAPON_POWER_UPS, ...SUPPLY_POWER_UPS]), position);
    }
  }
}
