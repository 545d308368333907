import { directionTo, distance, type Vector } from '../../../core/geometry';
import { preyOf } from '../../preyOf';
import { CROWD, FIRST_ATTACK_TICKS, HIT, PLAYER } from '../../tuning';
import { Walker } from '../../zombies/Walker';
import type { MoveId, Source, UndeadKind } from '../kinds';
import type { Surroundings } from '../Surroundings';
import type { Survivor } from '../Survivor';
import { BURN, CHILL, MARKED, SCREAM, UNDEAD, type Phase, type UndeadSpec } from '../tuning';
import { MOVES, type Attack } from './moves';

export interface Blow {
  readonly owner: Survivor;
  readonly source: Source;
  readonly damage: number;
  /** Absent for a slow harm, such as a burn, which neither flashes nor sprays. */
  readonly heading?: Vector;
  readonly pushPx?: number;
}

export interface UndeadSetup {
  readonly id: number;
  readonly position: Vector;
  readonly healthFactor: number;
  readonly paceFactor: number;
  /** The one that a wave asks to be killed. */
  readonly isMarked: boolean;
}

interface Burn {
  readonly owner: Survivor;
  readonly source: Source;
  ticksLeft: number;
}

/** It looks for its chance to attack only this often, since a line of sight costs more than a step. */
const LOOK_EVERY_TICKS = 6;

/** A zombie of Escape. It finds its way round walls, and makes whatever moves its row of the table gives it. */
export class Undead extends Walker {
  readonly isMarked: boolean;
  /** Null unless it is signalling or striking. */
  attack: Attack | null = null;
  burn: Burn | null = null;
  chillTicks = 0;
  hasteTicks = 0;
  stunTicks = 0;
  /** From 0. */
  phase = 0;
  /** Underground, where nothing can touch it. */
  isBuried = false;
  facesEast = false;
  lastHitBy: Survivor | null = null;
  private restTicks = FIRST_ATTACK_TICKS;
  private movesMade = 0;
  private isStandingOff = false;
  private readonly hasMoves: boolean;

  constructor(
    readonly kind: UndeadKind,
    { id, position, healthFactor, paceFactor, isMarked }: UndeadSetup,
  ) {
    const { health, pxPerTick, radiusPx, weight, phases } = UNDEAD[kind];
    super(id, position, {
      health: health * healthFactor * (isMarked ? MARKED.health : 1),
      pxPerTick: pxPerTick * paceFactor,
      radiusPx,
      weight,
    });
    this.isMarked = isMarked;
    this.hasMoves = phases !== undefined;
  }

  get spec(): UndeadSpec {
    return UNDEAD[this.kind];
  }

  /** As `Sprite`'s, but one that only zombies run is much faster. */
  override beginTick(): void {
    this.previousX = this.x;
    this.previousY = this.y;
  }

  /** The way that its shield faces, if it has one. */
  get guard(): Vector | null {
    return null;
  }

  update(arena: Surroundings): void {
    const prey = preyOf(this, arena.players);
    this.wearOff(arena);
    if (this.health <= 0) return;
    if (this.attack !== null) this.carryOn(this.attack, arena);
    else if (this.stunTicks === 0) this.hunt(prey, arena);
    this.isBlocked = false;
    this.yieldToPush();
    if (!arena.plan.isOpenAt(this.x, this.y))
      ({ x: this.x, y: this.y } = arena.plan.settled(
        { x: this.x, y: this.y },
        { x: this.previousX, y: this.previousY },
      ));

    const gapX = prey.x - this.x;
    const gapY = prey.y - this.y;
    const reachPx = this.radiusPx + PLAYER.radiusPx;
    if (gapX * gapX + gapY * gapY < reachPx * reachPx && this.canBite) prey.takeHit(this.kind, arena);
  }

  /** True if a bullet that flies this way is stopped. */
  blocks(_heading: Vector, _damage: number, _arena: Surroundings): boolean {
    return false;
  }

  takeHit({ owner, source, damage, heading, pushPx }: Blow, arena: Surroundings): void {
    if (this.isGone) return;
    const dealt = damage * (this.chillTicks > 0 ? owner.traits.chilledDamage : 1);
    owner.stats.tally(source, Math.min(this.health, dealt));
    this.health -= dealt;
    this.lastHitBy = owner;
    if (heading !== undefined) this.flashTicks = HIT.flashTicks;
    // One that has marked the ground must not be knocked off its mark.
    if (heading !== undefined && pushPx !== undefined && this.attack === null) this.shove(heading, pushPx);

    if (this.isGone) this.die(owner, heading ?? directionTo(owner, this), arena);
    else if (heading !== undefined)
      arena.emit({ type: 'undeadHit', kind: this.kind, position: this.position, heading });
    if (this.spec.isBoss && !this.isGone) this.changePhase(arena);
  }

  /** It falls, and nobody is paid. */
  perish(arena: Surroundings): void {
    this.health = 0;
    const heading = { x: this.facesEast ? -1 : 1, y: 0 };
    arena.emit({ type: 'undeadKilled', kind: this.kind, position: this.position, heading });
  }

  ignite(owner: Survivor, source: Source): void {
    this.burn = { owner, source, ticksLeft: BURN.ticks };
  }

  chill(): void {
    this.chillTicks = CHILL.ticks;
  }

  /** Ends both its burning and its chill. */
  douse(): void {
    this.burn = null;
    this.chillTicks = 0;
  }

  hasten(): void {
    this.hasteTicks = SCREAM.hasteTicks;
  }

  stun(ticks: number): void {
    if (!this.spec.isBoss) this.stunTicks = Math.max(this.stunTicks, ticks);
  }

  protected get canBite(): boolean {
    return !this.isBuried && !this.isGone && this.stunTicks === 0;
  }

  protected die(killer: Survivor, heading: Vector, arena: Surroundings): void {
    arena.emit({ type: 'undeadKilled', kind: this.kind, position: this.position, heading }, killer);
    arena.reward(killer, this);
  }

  protected hunt(prey: Vector, arena: Surroundings): void {
    const phase = this.hasMoves ? this.spec.phases?.[this.phase] : undefined;
    if (!this.isStandingOff) this.walk(prey, phase?.pace ?? 1, arena);
    if (phase === undefined) return;
    if (this.restTicks > 0) this.restTicks--;
    if ((arena.ticks + this.id) % LOOK_EVERY_TICKS === 0) this.lookAt(prey, phase, arena);
  }

  protected walk(prey: Vector, pace: number, arena: Surroundings): void {
    const target = { x: prey.x, y: prey.y };
    const goal = arena.plan.waypoint({ x: this.x, y: this.y }, target);
    const away = Math.sqrt((goal.x - this.x) * (goal.x - this.x) + (goal.y - this.y) * (goal.y - this.y));
    if (away < (goal === target ? this.radiusPx + PLAYER.radiusPx - 1 : 1)) return;
    const chill = this.chillTicks === 0 ? 1 : this.spec.isBoss ? CHILL.bossPace : CHILL.pace;
    const mood = chill * (this.hasteTicks > 0 ? SCREAM.pace : 1) * (this.isBlocked ? CROWD.blockedPace : 1);
    const share = (this.pxPerTick * pace * mood * arena.pace) / away;
    this.facesEast = prey.x > this.x;
    this.x += (goal.x - this.x) * share;
    this.y += (goal.y - this.y) * share;
  }

  protected signal(move: MoveId, prey: Vector, arena: Surroundings): void {
    const signalTicks = Math.round(MOVES[move].signalTicks * arena.warning);
    const zones = MOVES[move].mark(this, prey, arena);
    const heading = distance(this, prey) === 0 ? { x: 1, y: 0 } : directionTo(this, prey);
    this.attack = { move, heading, zones, signalTicks, ticks: 0 };
    this.facesEast = heading.x > 0;
    arena.emit({ type: 'moveSignalled', move, zones, position: this.position });
  }

  protected carryOn(attack: Attack, arena: Surroundings): void {
    const { move, zones, signalTicks } = attack;
    const tick = attack.ticks++ - signalTicks;
    if (tick === 0) arena.emit({ type: 'moveMade', move, zones, position: this.position });
    if (tick >= 0) MOVES[move].strike(this, attack, tick, arena);
    if (tick === MOVES[move].strikeTicks - 1) this.attack = null;
  }

  private lookAt(prey: Vector, { moves, restTicks }: Phase, arena: Surroundings): void {
    const away = distance(this, prey);
    this.isStandingOff = away < (this.spec.standOffPx ?? 0) && arena.plan.canSee(this, prey);
    const move = moves[this.movesMade % moves.length];
    if (move === undefined || this.restTicks > 0 || away > MOVES[move].rangePx) return;
    if (MOVES[move].needsSight && !arena.plan.canSee(this, prey)) return;
    this.movesMade++;
    this.restTicks = restTicks;
    this.signal(move, prey, arena);
  }

  private changePhase(arena: Surroundings): void {
    const phase = Math.floor((1 - this.health / this.fullHealth) * (this.spec.phases?.length ?? 1));
    if (phase <= this.phase) return;
    this.phase = phase;
    this.movesMade = 0;
    arena.emit({ type: 'bossEnraged' });
  }

  private wearOff(arena: Surroundings): void {
    if (this.flashTicks > 0) this.flashTicks--;
    if (this.chillTicks > 0) this.chillTicks--;
    if (this.hasteTicks > 0) this.hasteTicks--;
    if (this.stunTicks > 0) this.stunTicks--;
    const { burn } = this;
    if (burn === null) return;
    if (--burn.ticksLeft === 0) this.burn = null;
    if ((arena.ticks + this.id) % BURN.everyTicks !== 0) return;
    burn.owner.trigger('onBurn', this, arena);
    this.takeHit({ owner: burn.owner, source: burn.source, damage: BURN.damage * arena.power }, arena);
  }
}
