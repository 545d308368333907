import { CollisionDetector } from '../../core/CollisionDetector';
import type { Entity } from '../../core/Entity';
import { add, clamp, distance, length, scale, ZERO, type Vector } from '../../core/geometry';
import { Sprite, type HitShape } from '../../core/Sprite';
import type { DamageSource, ZombieKind } from '../kinds';
import type { Player } from '../Player';
import { preyOf } from '../preyOf';
import type { Surroundings } from '../Surroundings';
import { CROWD, HIT, PLAYER, STREET, ZOMBIES } from '../tuning';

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

const LEAST_PUSH_PX = 0.05;

/** Walks at the nearest player who stands. The kinds that do more than that extend it. */
export class Zombie<Kind extends ZombieKind = ZombieKind> extends Sprite implements Entity {
  readonly id: number;
  readonly fullHealth: number;
  readonly radiusPx: number;
  readonly weight: number;
  readonly pxPerTick: number;
  health: number;
  flashTicks = 0;
  /** Another zombie stands in its way on this tick. */
  isBlocked = false;
  /** How far it has yet to be driven back. */
  private push: Vector | null = null;

  constructor(
    readonly kind: Kind,
    { id, position, healthFactor, speedFactor }: ZombieSetup,
  ) {
    super(position);
    this.id = id;
    this.radiusPx = ZOMBIES[kind].radiusPx;
    this.weight = ZOMBIES[kind].weight;
    this.pxPerTick = inHundredths(ZOMBIES[kind].pxPerTick * speedFactor);
    this.health = this.fullHealth = Math.round(ZOMBIES[kind].health * healthFactor);
  }

  get shape(): HitShape {
    return { kind: 'circle', radius: this.radiusPx };
  }

  get isGone(): boolean {
    return this.health <= 0;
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
    if (prey.canBeHurt && CollisionDetector.touches(this, prey)) this.bite(prey, arena);
  }

  takeHit({ owner, source, damage, pushPx, heading }: Hit, arena: Surroundings): void {
    const { kind, position, weight } = this;
    this.health -= damage;
    this.flashTicks = HIT.flashTicks;
    this.push = add(this.push ?? ZERO, scale(heading, pushPx / weight));
    if (!this.isGone) {
      arena.emit({ type: 'zombieHit', kind, position, heading });
    } else {
      owner.stats.countKill(kind, source);
      arena.emit({ type: 'zombieKilled', kind, position, heading, pay: ZOMBIES[kind].pay }, owner);
    }
  }

  /** Pushes apart two that overlap. The one in front holds its ground better. */
  static separate(front: Zombie, rear: Zombie): void {
    const gapX = rear.x - front.x;
    const gapY = rear.y - front.y;
    const apart = Math.sqrt(gapX * gapX + gapY * gapY);
    const overlap = front.radiusPx + rear.radiusPx - apart;
    // Two on the very same spot have no line between them, so any will do.
    const x = apart === 0 ? 0 : gapX / apart;
    const y = apart === 0 ? 1 : gapY / apart;
    const frontHold = front.weight * CROWD.rearYield;
    const rearPx = (overlap * frontHold) / (frontHold + rear.weight);
    rear.x += x * rearPx;
    rear.y += y * rearPx;
    front.x -= x * (overlap - rearPx);
    front.y -= y * (overlap - rearPx);
    if (rear.weight <= front.weight) rear.isBlocked = true;
  }

  protected act(arena: Surroundings): void {
    this.walkAt(preyOf(this, arena.players));
  }

  /** It stops once it has hold of a player who cannot be hurt. */
  protected walkAt(player: Vector): void {
    const away = distance(this, player);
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

  private yieldToPush(): void {
    if (this.push === null) return;
    this.moveBy(scale(this.push, HIT.pushSpentPerTick));
    this.push = length(this.push) < LEAST_PUSH_PX ? null : scale(this.push, 1 - HIT.pushSpentPerTick);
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
