import { TICKS_PER_SECOND } from '../../core/time';
import type { GunKind } from '../kinds';
import type { GunSpec, GunStats } from '../tuning';
import type { Reporter, Seated } from '../ZombieEvent';

/** Whoever holds a gun. The gun says when it fires, and they say what comes out. */
export interface Shooter<Arena> extends Seated {
  /** Multiplies every gun's shots a second. */
  readonly rateOfFire: number;
  shoot(gun: Weapon, arena: Arena): void;
}

function statsOf(gun: GunSpec, upgrades: number): GunStats {
  const stat = (name: keyof GunStats): number => gun[name] + upgrades * (gun.upgrade[name] ?? 0);
  return {
    damage: stat('damage'),
    shotsPerSecond: stat('shotsPerSecond'),
    spreadDegrees: stat('spreadDegrees'),
    pushPx: stat('pushPx'),
  };
}

/** A gun that fires whenever its trigger is down and its next round is ready. */
export class Weapon {
  upgrades = 0;
  /** It carries its fraction over, so a rate that does not divide 60 is still kept exactly. */
  private reloadTicks = 0;

  constructor(
    readonly kind: GunKind,
    private readonly spec: GunSpec,
    public isOwned: boolean,
  ) {}

  get stats(): GunStats {
    return statsOf(this.spec, this.upgrades);
  }

  get upgradedStats(): GunStats {
    return statsOf(this.spec, this.upgrades + 1);
  }

  /** What the meter beside the player shows, from 0 to 1: here, the wait for the next round. */
  get gauge(): number {
    return (Math.max(0, this.reloadTicks) * this.stats.shotsPerSecond) / TICKS_PER_SECOND;
  }

  get isOverheated(): boolean {
    return false;
  }

  /** The share of the player's speed that it leaves. */
  get walkShare(): number {
    return 1;
  }

  acquire(): void {
    this.isOwned = true;
  }

  upgrade(): void {
    this.upgrades++;
  }

  /** Called for a holstered gun too, which goes on reloading and cooling. */
  update<Arena extends Reporter>(isTriggered: boolean, holder: Shooter<Arena>, arena: Arena): void {
    this.reloadTicks = this.reloadTicks > 0 ? this.reloadTicks - 1 : 0;
    if (isTriggered && this.reloadTicks <= 0) this.fire(holder, arena);
  }

  protected fire<Arena extends Reporter>(holder: Shooter<Arena>, arena: Arena): void {
    this.reloadTicks += TICKS_PER_SECOND / (this.stats.shotsPerSecond * holder.rateOfFire);
    holder.shoot(this, arena);
  }
}
