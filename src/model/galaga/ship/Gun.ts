import { rotate } from '../../core/geometry';
import type { WeaponKind } from '../kinds';
import { Bullet } from '../shots/Bullet';
import { Volley } from '../shots/Volley';
import type { ShipSurroundings } from '../Surroundings';
import { GEAR, GUN, WEAPONS } from '../tuning';
import { Meter } from './Meter';
import type { Ship } from './Ship';

export class Gun {
  weapon: WeaponKind = 'plain';
  /** 0 for the plain gun, which never runs out. */
  weaponTicksLeft = 0;
  /** Since it last fired. */
  restTicks = 0;

  private cooldownTicks = 0;
  private tapTicksLeft = 0;
  private wasPulled = false;
  private readonly wingGuns = new Meter();

  load(weapon: WeaponKind, ticks = 0): void {
    this.weapon = weapon;
    this.weaponTicksLeft = ticks;
  }

  /** Uses up a tick of a timed weapon. */
  wear(field: ShipSurroundings, ship: Ship): void {
    if (this.weapon === 'plain' || --this.weaponTicksLeft > 0) return;
    this.load('plain');
    field.emit({ type: 'weaponExpired' }, ship);
  }

  update(field: ShipSurroundings, ship: Ship, isPulled: boolean): void {
    this.restTicks++;
    this.cooldownTicks = Math.max(0, this.cooldownTicks - 1);
    // Only a fresh pull is remembered, or letting go of a held trigger would fire once more.
    this.tapTicksLeft = isPulled && !this.wasPulled ? GUN.tapMemoryTicks : Math.max(0, this.tapTicksLeft - 1);
    this.wasPulled = isPulled;
    if ((isPulled || this.tapTicksLeft > 0) && this.isReady(field, ship)) this.fire(field, ship);
  }

  private isReady({ bullets }: ShipSurroundings, ship: Ship): boolean {
    if (!ship.isArmed || this.cooldownTicks > 0) return false;
    const inAir = bullets.filter(({ owner, kind }) => owner === ship && kind !== 'sliver').length;
    return Math.ceil(inAir / ship.hullCount) < WEAPONS[this.weapon].volleysInAir + ship.traits.volleysInAir;
  }

  private fire(field: ShipSurroundings, ship: Ship): void {
    const { traits, hulls, heading, position } = ship;
    const { cooldownTicks, anglesDegrees } = WEAPONS[this.weapon];
    const kind = ship.isCharged ? 'charged' : this.weapon;
    const volley = new Volley(hulls.length * anglesDegrees.length);
    field.addBullets(
      hulls.flatMap((hull) =>
        anglesDegrees.map((degrees) => new Bullet(ship, kind, hull, rotate(heading, degrees), volley)),
      ),
    );
    if (this.wingGuns.add(traits.wingShotsPerVolley))
      field.addSlivers(ship, position, GEAR.wingGunAnglesDegrees);
    field.emit({ type: 'shotFired', position, weapon: kind }, ship);
    this.cooldownTicks = Math.max(GEAR.quickestCooldownTicks, cooldownTicks + traits.cooldownTicks);
    this.tapTicksLeft = 0;
    this.restTicks = 0;
  }
}
