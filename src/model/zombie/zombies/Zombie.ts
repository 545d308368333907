import { clamp, type Vector } from '../../core/geometry';
import type { DamageSource, ZombieKind } from '../kinds';
import type { Player } from '../Player';
import { preyOf, squaredGap } from '../preyOf';
import type { Surroundings } from '../Surroundings';
import { CROWD, HIT, PLAYER, STREET, ZOMBIES } from '../tuning';
import { Walker } from './Walker';

export interface Hit {
  /** Who is paid if it kills. */
  readonly owner: Player;
  readonly source: DamageSource;
  readonly damage: number;
  readonly pushPx: number;
  readonly heading: Vector;
}

/** What multiplies a zombie's health and its speed. */
export interface Scaling {
  readonly healthFactor: number;
  readonly speedFactor: number;
}

export interface ZombieSetup extends Scaling {
  readonly id: number;
  readonly position: Vector;
}

/** Where the player stood when a signal began. The attack goes there, so moving dodges it. */
export interface AttackAim {
  readonly target: Vector;
  readonly heading: Vector;
}

export interface Attack {
  readonly name: 'signalling' | 'striking';
  readonly aim: AttackAim;
  ticksLeft: number;
}

/** Walks at the nearest player who stands. The kinds that do more than that extend it. */
export class Zombie<Kind extends ZombieKind = ZombieKind> extends Walker {
  constructor(
    readonly kind: Kind,
    { id, position, healthFactor, speedFactor }: ZombieSetup,
  ) {
    const spec = ZOMBIES[kind];
    super(id, position, {
      ...spec,
      pxPerTick: inHundredths(spec.pxPerTick * speedFactor),
      health: Math.round(spec.health * healthFactor),
    });
  }

  /** Null unless it is signalling or striking. */
  get attack(): Attack | null {
    return null;
  }

  update(arena: Surroundings): void {
    if (this.flashTicks > 0) this.flashTicks--;
    this.act(arena);
    this.isBlocked = false;
    this.yieldToPush();
    this.settleIn(arena);

    const prey = preyOf(this, arena.players);
    const reachPx = this.radiusPx + PLAYER.radiusPx;
    if (squaredGap(this, prey) < reachPx * reachPx && prey.canBeHurt) this.bite(prey, arena);
  }

  takeHit({ owner, source, damage, pushPx, heading }: Hit, arena: Surroundings): void {
    const { kind, position } = this;
    this.health -= damage;
    this.flashTicks = HIT.flashTicks;
    this.shove(heading, pushPx);
    if (!this.isGone) {
      arena.emit({ type: 'zombieHit', kind, position, heading });
    } else {
      owner.stats.countKill(kind, source);
      arena.emit({ type: 'zombieKilled', kind, position, heading, pay: ZOMBIES[kind].pay }, owner);
    }
  }

  protected act(arena: Surroundings): void {
    this.walkAt(preyOf(this, arena.players));
  }

  /** It stops once it has hold of a player who cannot be hurt. */
  protected walkAt(player: Vector): void {
    const away = Math.sqrt(squaredGap(this, player));
    if (away < this.radiusPx + PLAYER.radiusPx - 1) return;
    const share = (this.pxPerTick * (this.isBlocked ? CROWD.blockedPace : 1)) / away;
    this.x += (player.x - this.x) * share;
    this.y += (player.y - this.y) * share;
  }

  /** It uses the zombie up, and pays nothing. */
  private bite(player: Player, arena: Surroundings): void {
    player.takeHit(arena);
    this.health = 0;
    arena.emit({ type: 'zombieSpent', kind: this.kind, position: this.position });
  }

  private settleIn({ mode: { arena, frontageY } }: Surroundings): void {
    const top = Math.min(arena.height / 2, frontageY + Math.max(0, this.x - STREET.cornerX));
    this.x = inHundredths(clamp(this.x, -arena.width / 2, arena.width / 2));
    this.y = inHundredths(clamp(this.y, -arena.height / 2, top));
  }
}

/** Short numbers keep the snapshot of a horde small. */
function inHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}
