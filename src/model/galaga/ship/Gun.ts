import { rotate } from '../../core/geometry';
import type { WeaponKind } from '../kinds';
import { Bullet } from '../shots/Bullet';
import type { ShipSurroundings } from '../Surroundings';
import { GUN, WEAPONS } from '../tuning';
import type { Ship } from './Ship';

export class Gun {
  weapon: WeaponKind = 'plain';
  /** 0 for the plain gun, which never runs out. */
  weaponTicksLeft = 0;
  private cooldownTicks = 0;
  private tapTicksLeft = 0;
  private wasPulled = false;

  load(weapon: WeaponKind): void {
    this.weapon = weapon;
    this.weaponTicksLeft = weapon === 'plain' ? 0 : GUN.powerUpTicks;
  }

  /** Uses up a tick of a timed weapon. */
  wear(field: ShipSurroundings, ship: Ship): void {
    if (this.weapon === 'plain' || --this.weaponTicksLeft > 0) return;
    this.load('plain');
    field.emit({ type: 'weaponExpired' }, ship);
  }

  update(field: ShipSurroundings, ship: Ship, isPulled: boolean): void {
    this.cooldownTicks = Math.max(0, this.cooldownTicks - 1);
    // Only a fresh pull is remembered, or letting go of a held trigger would fire once more.
    this.tapTicksLeft = isPulled && !this.wasPulled ? GUN.tapMemoryTicks : Math.max(0, this.tapTicksLeft - 1);
    this.wasPulled = isPulled;
    if ((isPulled || this.tapTicksLeft > 0) && this.isReady(field, ship)) this.fire(field, ship);
  }

  private isReady({ bullets }: ShipSurroundings, ship: Ship): boolean {
    const inAir = bullets.filter(({ owner }) => owner === ship).length;
    const volleysInAir = Math.ceil(inAir / ship.hulls.length);
    return ship.isArmed && this.cooldownTicks === 0 && volleysInAir < WEAPONS[this.weapon].volleysInAir;
  }

  private fire(field: ShipSurroundings, ship: Ship): void {
    const { cooldownTicks, anglesDegrees } = WEAPONS[this.weapon];
    const volley = ship.hulls.flatMap((hull) =>
      anglesDegrees.map((degrees) => new Bullet(ship, this.weapon, hull, rotate(ship.heading, degrees))),
    );
    field.addBullets(volley);
    field.emit({ type: 'shotFired', position: ship.position, weapon: this.weapon }, ship);
    this.cooldownTicks = cooldownTicks;
    this.tapTicksLeft = 0;
  }
}
