import { rotate } from '../../core/geometry';
import type { WeaponKind } from '../kinds';
import { Bullet } from '../shots/Bullet';
import type { ShipSurroundings } from '../Surroundings';
import { GUN, WEAPONS } from '../tuning';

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
  wear(field: ShipSurroundings): void {
    if (this.weapon === 'plain' || --this.weaponTicksLeft > 0) return;
    this.load('plain');
    field.emit({ type: 'weaponExpired' });
  }

  update(field: ShipSurroundings, isPulled: boolean): void {
    this.cooldownTicks = Math.max(0, this.cooldownTicks - 1);
    // Only a fresh pull is remembered, or letting go of a held trigger would fire once more.
    this.tapTicksLeft = isPulled && !this.wasPulled ? GUN.tapMemoryTicks : Math.max(0, this.tapTicksLeft - 1);
    this.wasPulled = isPulled;
    if ((isPulled || this.tapTicksLeft > 0) && this.isReady(field)) this.fire(field);
  }

  private isReady({ ship, bullets }: ShipSurroundings): boolean {
    const volleysInAir = Math.ceil(bullets.length / ship.hulls.length);
    return ship.isArmed && this.cooldownTicks === 0 && volleysInAir < WEAPONS[this.weapon].volleysInAir;
  }

  private fire(field: ShipSurroundings): void {
    const { ship } = field;
    const { cooldownTicks, anglesDegrees } = WEAPONS[this.weapon];
    const volley = ship.hulls.flatMap((hull) =>
      anglesDegrees.map((degrees) => new Bullet(this.weapon, hull, rotate(ship.heading, degrees))),
    );
    field.addBullets(volley);
    field.emit({ type: 'shotFired', position: ship.position, weapon: this.weapon });
    this.cooldownTicks = cooldownTicks;
    this.tapTicksLeft = 0;
  }
}
