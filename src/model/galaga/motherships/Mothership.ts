import { CollisionDetector, type Body } from '../../core/CollisionDetector';
import type { Entity } from '../../core/Entity';
import { add, lerp, sineOf, stepToward, type Vector } from '../../core/geometry';
import type { NonEmpty } from '../../core/NonEmpty';
import type { HitShape } from '../../core/Sprite';
import { Actor } from '../Actor';
import type { AttackKind, MothershipKind } from '../kinds';
import type { Ship } from '../ship/Ship';
import type { Target } from '../shots/Target';
import { CENTRE_X, DOWN, keepInside } from '../space';
import type { Surroundings } from '../Surroundings';
import { SHIP } from '../tuning';
import { isInLane, isLaser, type Attack, type Lane } from './Attack';
import { fireVolley } from './fireVolley';
import type { Part } from './Part';
import type { Temper } from './Temper';
import { ATTACKS, LUNGE_SHORT_PX, MOTHERSHIP, MOTHERSHIPS } from './tuning';

type MothershipState =
  | { readonly name: 'arriving' }
  | { readonly name: 'cruising'; readonly toX: number; readonly target: Ship }
  | { readonly name: 'signalling'; readonly attack: Attack }
  | { readonly name: 'attacking'; readonly attack: Attack }
  | { readonly name: 'dying' };

type Phase = 1 | 2 | 3;

/** The attacks that a mothership goes through in each phase. */
export type Repertoire = Readonly<Record<Phase, NonEmpty<AttackKind>>>;

const START: Vector = { x: CENTRE_X, y: MOTHERSHIP.startY };

/** What they all have in common: cruise, stop and signal an attack, make it, and cruise again. */
export abstract class Mothership extends Actor<MothershipState> implements Entity, Target {
  isGone = false;
  /** It rises as the health bar falls through each third. */
  phase: Phase = 1;
  ageTicks = 0;
  /** Of the hull. Null until it is first hurt. */
  ticksSinceHit: number | null = null;
  private hullHealth: number;
  readonly maxHealth: number;
  private attacksMade = 0;

  constructor(
    readonly kind: MothershipKind,
    readonly parts: readonly Part[],
    private readonly temper: Temper,
  ) {
    super(START, { name: 'arriving' });
    this.heading = DOWN;
    this.hullHealth = Math.round(MOTHERSHIPS[kind].health * temper.health);
    this.maxHealth = this.health;
    for (const part of parts) part.jumpTo(add(START, part.offset));
  }

  get shape(): HitShape {
    return { kind: 'box', ...MOTHERSHIPS[this.kind].hull };
  }

  get stopsShots(): boolean {
    return true;
  }

  /** Shots bounce off the hull for now. */
  abstract get isArmoured(): boolean;

  /** Of the hull, and of the parts that do not grow back. */
  get health(): number {
    return this.parts.reduce((sum, part) => sum + (part.growsBack ? 0 : part.health), this.hullHealth);
  }

  get isFierce(): boolean {
    return this.ageTicks >= this.fierceAfterTicks;
  }

  get shotSpeedFactor(): number {
    return this.temper.shotSpeed * (this.isFierce ? MOTHERSHIP.fierceShotSpeedFactor : 1);
  }

  /** How long the present attack is signalled for. */
  get signalTicks(): number {
    const { attack } = this;
    return attack === null ? 0 : Math.round(ATTACKS[attack.kind].signalTicks * this.temper.signal);
  }

  /** The one being signalled or made. */
  get attack(): Attack | null {
    return 'attack' in this.state ? this.state.attack : null;
  }

  /** Where the signalled attack will fall. */
  get warnings(): readonly Lane[] {
    return this.state.name === 'signalling' ? this.state.attack.lanes : [];
  }

  /** The lanes that are burning now. */
  get lasers(): readonly Lane[] {
    return this.state.name === 'attacking' && isLaser(this.state.attack) ? this.state.attack.lanes : [];
  }

  get targets(): Target[] {
    return this.is('arriving', 'dying') ? [] : [...this.liveParts, this];
  }

  get liveParts(): Part[] {
    return this.parts.filter((part) => part.isAlive);
  }

  update(field: Surroundings): void {
    this.age();
    if (this.ticksSinceHit !== null) this.ticksSinceHit++;
    if (!this.is('dying')) this.escalate(field);
    this.act(field);
    for (const part of this.parts) part.update(field, this);
  }

  hurts(hull: Body): boolean {
    return (
      CollisionDetector.firstTouching(hull, this.targets) !== undefined ||
      this.lasers.some((lane) => isInLane(hull, lane))
    );
  }

  takeHit(field: Surroundings, damage: number, by: Ship): void {
    const { position } = this;
    if (this.isArmoured) {
      field.emit({ type: 'shotDeflected', position });
      return;
    }
    this.hullHealth = Math.max(0, this.hullHealth - damage);
    this.ticksSinceHit = 0;
    if (this.hullHealth > 0) field.emit({ type: 'mothershipHit', position });
    else this.fall(field, by);
  }

  /** The attacks that it goes through in turn, as things stand. */
  protected abstract get repertoire(): readonly [AttackKind, ...AttackKind[]];

  protected abstract chooseStation(field: Surroundings, target: Ship): number;

  protected abstract plan(field: Surroundings, kind: AttackKind, target: Ship): Attack;

  protected below(px: number): Vector {
    return { x: this.x, y: this.y + px };
  }

  /** One tick of its way to the next station. */
  protected travel(toX: number): void {
    this.moveTo(stepToward(this, { x: toX, y: MOTHERSHIP.y }, MOTHERSHIPS[this.kind].pxPerTick));
  }

  protected act(field: Surroundings): void {
    const { state, position } = this;
    switch (state.name) {
      case 'arriving': {
        const remaining = 1 - this.stateTicks / MOTHERSHIP.arriveTicks;
        this.y = lerp(MOTHERSHIP.y, START.y, remaining * remaining);
        if (remaining <= 0) this.moveOn(field);
        break;
      }
      case 'cruising':
        this.cruise(field, state.toX, state.target);
        break;
      case 'signalling':
        if (this.stateTicks < this.signalTicks) break;
        this.enter({ name: 'attacking', attack: state.attack });
        field.emit({ type: 'attackStarted', position, attack: state.attack.kind });
        fireVolley(field, this, state.attack, 0);
        break;
      case 'attacking':
        this.press(field, state.attack);
        break;
      case 'dying':
        if (this.stateTicks < MOTHERSHIP.dyingTicks) break;
        this.isGone = true;
        field.emit({ type: 'mothershipExploded', position, kind: this.kind });
        break;
    }
  }

  private get fierceAfterTicks(): number {
    const row = MOTHERSHIPS[this.kind];
    return 'fierceAfterTicks' in row ? row.fierceAfterTicks : MOTHERSHIP.fierceAfterTicks;
  }

  private get nextAttack(): AttackKind {
    const { repertoire } = this;
    return repertoire[this.attacksMade % repertoire.length] ?? repertoire[0];
  }

  private escalate(field: Surroundings): void {
    const { position } = this;
    if (++this.ageTicks === this.fierceAfterTicks) field.emit({ type: 'mothershipTurnedFierce', position });

    const thirdsLeft = (3 * this.health) / this.maxHealth;
    const phase = thirdsLeft > 2 ? 1 : thirdsLeft > 1 ? 2 : 3;
    if (phase === this.phase) return;
    this.phase = phase;
    field.emit({ type: 'mothershipPhaseChanged', position, phase });
  }

  private press(field: Surroundings, attack: Attack): void {
    const { form, ticks, volleyTicks } = ATTACKS[attack.kind];
    if (form === 'lunge') {
      const depth = sineOf((180 * this.stateTicks) / ticks);
      this.y = MOTHERSHIP.y + (SHIP.y - LUNGE_SHORT_PX - MOTHERSHIP.y) * depth * depth;
    }
    if (this.stateTicks >= ticks) this.moveOn(field);
    else if (this.stateTicks % volleyTicks === 0)
      fireVolley(field, this, attack, this.stateTicks / volleyTicks);
  }

  private moveOn(field: Surroundings): void {
    const target = field.team.nextTarget(this.nextAttack);
    const toX = keepInside(this.chooseStation(field, target), MOTHERSHIP.marginPx);
    this.enter({ name: 'cruising', toX, target });
  }

  private cruise(field: Surroundings, toX: number, target: Ship): void {
    this.travel(toX);
    const restTicks = MOTHERSHIPS[this.kind].restTicks[this.phase] * this.temper.rest;
    const pauseTicks = this.isFierce ? MOTHERSHIP.fierceRestTicks : restTicks;
    const { team } = field;
    if (this.stateTicks < pauseTicks || !team.isAnyFlying) return;

    // The parts must be where they will stay before the attack is aimed from them.
    for (const part of this.parts) part.moveTo(add(this, part.offset));
    const kind = this.nextAttack;
    const attack = this.plan(field, kind, target.is('flying') ? target : team.nextTarget(kind));
    this.attacksMade++;
    this.enter({ name: 'signalling', attack });
    field.emit({ type: 'attackSignalled', position: this.position, attack: attack.kind });
  }

  /** All that it launched goes down with it, so that a won duel cannot be lost. */
  private fall(field: Surroundings, by: Ship): void {
    const { points } = field.creditKill(MOTHERSHIPS[this.kind].points, this.position, by);
    this.enter({ name: 'dying' });
    field.stats.countMothership();
    by.player.countKill();
    field.emit({ type: 'mothershipDefeated', position: this.position, kind: this.kind, points }, by);
    field.award(points, by);
    for (const part of this.parts) part.wreck();
    field.destroyEnemies(by);
  }
}
