import type { Entity } from '../../core/Entity';
import { distance, rotate, stepToward, type Vector } from '../../core/geometry';
import type { HitShape } from '../../core/Sprite';
import { Actor } from '../Actor';
import { UP } from '../space';
import type { ShipSurroundings } from '../Surroundings';
import { BEAM, RESCUE, SHIP } from '../tuning';
import type { Ship } from './Ship';

/** A captive whose captor was shot down in flight, on its way back to its owner. Nothing can hurt it. */
export class RescuedShip extends Actor<{ readonly name: 'spinning' | 'descending' }> implements Entity {
  isGone = false;
  /** It becomes `replace` if its owner's ship is lost before it arrives. */
  purpose: 'dock' | 'replace' = 'dock';

  constructor(
    readonly owner: Ship,
    position: Vector,
  ) {
    super(position, { name: 'spinning' });
  }

  get shape(): HitShape {
    return { kind: 'circle', radius: SHIP.hitRadiusPx };
  }

  update(field: ShipSurroundings): void {
    this.age();
    if (this.is('spinning')) this.spin();
    else if (this.purpose === 'dock') this.dock(field);
    else this.replaceShip(field);
  }

  standIn(): void {
    this.purpose = 'replace';
  }

  private spin(): void {
    this.heading = rotate(UP, this.stateTicks * BEAM.spinDegreesPerTick);
    if (this.stateTicks < RESCUE.spinTicks) return;
    this.heading = UP;
    this.enter({ name: 'descending' });
  }

  private dock(field: ShipSurroundings): void {
    const ship = this.owner;
    if (!ship.isSteerable) return;
    const gapPx = (SHIP.widthPx * (ship.hullCount + ship.hullsTaken)) / 2;
    const berth = { x: ship.x + (this.x < ship.x ? -gapPx : gapPx), y: SHIP.y };
    if (!this.flyTo(berth)) return;

    this.isGone = true;
    ship.dockWith(field, this);
    field.emit({ type: 'shipDocked', position: ship.position }, ship);
  }

  private replaceShip(field: ShipSurroundings): void {
    const { owner } = this;
    if (!this.flyTo(owner.home) || !owner.is('absent') || !field.isClearFor(owner)) return;
    this.isGone = true;
    owner.appear(field, owner.hullsTaken);
  }

  /** Says whether it has arrived. */
  private flyTo(place: Vector): boolean {
    this.moveTo(stepToward(this, place, RESCUE.pxPerTick));
    return distance(this, place) === 0;
  }
}
