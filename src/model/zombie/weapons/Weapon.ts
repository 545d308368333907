import { rotate } from '../../core/geometry';
import { TICKS_PER_SECOND } from '../../core/time';
import type { GunKind } from '../kinds';
import type { Player } from '../Player';
import type { Surroundings } from '../Surroundings';
import { GUNS, PLAYER, type GunStats } from '../tuning';
import { Bullet } from './Bullet';

function statsOf(kind: GunKind, upgrades: number): GunStats {
  const gun = GUNS[kind];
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
    public isOwned: boolean,
  ) {}

  get stats(): GunStats {
    return statsOf(this.kind, this.upgrades);
  }

  get upgradedStats(): GunStats {
    return statsOf(this.kind, this.upgrades + 1);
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
  update(isTriggered: boolean, holder: Player, arena: Surroundings): void {
    this.reloadTicks = this.reloadTicks > 0 ? this.reloadTicks - 1 : 0;
    if (isTriggered && this.reloadTicks <= 0) this.fire(holder, arena);
  }

  protected fire(holder: Player, arena: Surroundings): void {
    const { random } = arena;
    const { stats } = this;
    const spread = stats.spreadDegrees;
    const heading = spread === 0 ? holder.heading : rotate(holder.heading, random.between(-spread, spread));
    this.reloadTicks += TICKS_PER_SECOND / stats.shotsPerSecond;
    Bullet.fire(
      arena,
      { kind: this.kind, owner: holder, from: holder, heading, muzzlePx: PLAYER.muzzlePx },
      stats,
    );
  }
}
