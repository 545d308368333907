import type { Entity } from '../../core/Entity';
import { directionTo, distance, rotate, scale, stepToward, ZERO, type Vector } from '../../core/geometry';
import type { HitShape } from '../../core/Sprite';
import { Actor } from '../Actor';
import type { FighterKind, PowerUpKind, Tier } from '../kinds';
import { Flight, type Course, type PathId } from '../paths/Flight';
import type { Ship } from '../ship/Ship';
import { firePellets } from '../shots/firePellets';
import type { Target } from '../shots/Target';
import { DOWN, isOffScreen, sideOf, turnToward, UP } from '../space';
import type { Surroundings } from '../Surroundings';
import { ENEMY_FIRE, FIGHTER, FIGHTERS, OFF_SCREEN_PX, SHIP } from '../tuning';
import type { BonusSquad } from './BonusSquad';
import type { FighterState } from './FighterState';
import type { Slot } from './Formation';

const SHAPE: HitShape = { kind: 'circle', radius: FIGHTER.hitRadiusPx };
const LARGE_SHAPE: HitShape = { kind: 'circle', radius: FIGHTER.largeHitRadiusPx };

/** What sets a fighter apart from the usual for its kind. */
export interface Reward {
  /** In place of its usual points. */
  readonly bounty?: number | null;
  readonly squad?: BonusSquad;
}

/** What every enemy fighter does: fly in, hold its place, dive, fire and come back. */
export abstract class Fighter extends Actor<FighterState> implements Entity, Target {
  abstract readonly kind: FighterKind;
  isGone = false;
  hitsTaken = 0;
  /** Hits that a veteran takes beyond the usual for its kind. */
  armour = 0;
  /** A marked fighter drops this when it is destroyed. */
  cargo: PowerUpKind | null = null;

  /** How many more times it will fire on this flight. */
  shotsLeft = 0;
  private reloadTicksLeft = 0;
  private readonly bounty: number | null;
  private readonly squad: BonusSquad | null;

  /** One with no slot has nowhere to return to, and leaves for good at the end of its flight. */
  constructor(
    public slot: Slot | null,
    { bounty, squad }: Reward = {},
  ) {
    super(ZERO, { name: 'formation' });
    this.bounty = bounty ?? null;
    this.squad = squad ?? null;
  }

  get shape(): HitShape {
    return this.kind === 'brute' || this.kind === 'jailer' ? LARGE_SHAPE : SHAPE;
  }

  get stopsShots(): boolean {
    return false;
  }

  get health(): number {
    return Math.max(0, FIGHTERS[this.kind].health + this.armour - this.hitsTaken);
  }

  get isFlying(): boolean {
    const { name } = this.state;
    return name !== 'formation' && name !== 'splitting' && name !== 'merging';
  }

  get isAttacking(): boolean {
    return this.is('diving', 'stalking', 'beaming', 'lifting');
  }

  get points(): number {
    const { flyingPoints, formationPoints } = FIGHTERS[this.kind];
    return this.bounty ?? (this.isFlying ? flyingPoints : formationPoints);
  }

  update(field: Surroundings): void {
    this.age();
    this.act(field);
  }

  carry(cargo: PowerUpKind | null): void {
    this.cargo = cargo;
  }

  wearArmour(hits: number): void {
    this.armour = hits;
  }

  loadShots(count: number): void {
    this.shotsLeft = count;
  }

  /** Goes with no explosion and no points. */
  vanish(): void {
    this.isGone = true;
  }

  /** Leaves the formation to attack. */
  launch(field: Surroundings, course = this.planDive(field)): void {
    this.dive(field, 'diving', course);
    field.emit({ type: 'diveStarted', position: this.position, kind: this.kind });
  }

  dive(field: Surroundings, role: 'diving' | 'escorting', course: Course): void {
    this.enter({ name: role, flight: new Flight(course) });
    this.shotsLeft = this.shotsPerDive(field);
    this.reloadTicksLeft = field.random.integer(0, FIGHTER.reloadTicks);
  }

  planDive({ random, difficulty, team }: Surroundings, target: Vector = team.nextTarget(this.kind)): Course {
    const path = random.pick(this.divePaths(difficulty.tier));
    const pxPerTick = difficulty.divePxPerTick * FIGHTERS[this.kind].speedFactor;
    return Flight.aimed({ path, side: sideOf(this), pxPerTick }, this, target);
  }

  takeHit(field: Surroundings, damage: number, by: Ship): void {
    this.hitsTaken += damage;
    if (this.health === 0) this.explode(field, by);
    else field.emit({ type: 'fighterDamaged', position: this.position, kind: this.kind });
  }

  protected abstract divePaths(tier: Tier): readonly PathId[];

  protected shotsPerDive({ difficulty, random, team }: Surroundings): number {
    return Math.floor(difficulty.shotsPerDive * team.pressure.shots + random.fraction());
  }

  protected get reloadTicks(): number {
    return FIGHTER.reloadTicks;
  }

  protected fire(field: Surroundings): void {
    const scatter = field.random.between(-ENEMY_FIRE.scatterDegrees, ENEMY_FIRE.scatterDegrees);
    firePellets(field, this, [rotate(this.aim(field), scatter)]);
  }

  protected aim({ team, difficulty }: Surroundings): Vector {
    const ship = team.nextTarget('pellet');
    const leadTicks = difficulty.leadsTarget ? ENEMY_FIRE.leadTicks : 0;
    const target = { x: ship.x + (ship.x - ship.previousX) * leadTicks, y: SHIP.y };
    return turnToward(DOWN, directionTo(this, target), ENEMY_FIRE.widestAimDegrees);
  }

  protected worthOn(_field: Surroundings): number {
    return this.points;
  }

  protected explode(field: Surroundings, by: Ship): void {
    const { kind, position } = this;
    const { points, close } = field.creditKill(this.worthOn(field), position, by);
    field.stats.countFighter();
    by.player.countKill();
    field.emit({ type: 'fighterDestroyed', position, kind, points, flying: this.isFlying, close }, by);
    this.isGone = true;
    field.award(points, by);
    this.squad?.countKill(field, position, by);
    if (this.cargo !== null) field.drop(this.cargo, position);
  }

  protected act(field: Surroundings): void {
    if ('flight' in this.state) {
      this.fly(this.state.flight);
      this.fireIfAble(field);
      if (this.state.flight.isFinished) this.endFlight(field);
    } else if (this.state.name === 'merging') {
      this.moveTo(stepToward(this, this.state.partner, this.state.pxPerTick));
    } else if (this.slot !== null) {
      this.seekPlace(field, field.formation.placeOf(this.slot));
    }
  }

  protected fly(flight: Flight): void {
    this.heading = flight.advance();
    this.moveBy(scale(this.heading, flight.course.pxPerTick));
  }

  /** Banks toward a place, and says whether it has arrived. */
  protected steerTo(place: Vector, pxPerTick: number): boolean {
    const gapPx = distance(this, place);
    if (gapPx <= pxPerTick) {
      this.moveTo(place);
      return true;
    }
    // Turning harder as it nears the place keeps it from circling for ever.
    const degrees = Math.max(FIGHTER.turnDegreesPerTick, (180 * pxPerTick) / gapPx);
    this.heading = turnToward(this.heading, directionTo(this, place), degrees);
    this.moveBy(scale(this.heading, pxPerTick));
    return false;
  }

  protected face(heading: Vector): void {
    this.heading = turnToward(this.heading, heading, FIGHTER.turnDegreesPerTick);
  }

  protected leave(_field: Surroundings): void {
    this.vanish();
  }

  private seekPlace({ difficulty }: Surroundings, place: Vector): void {
    if (this.isFlying) {
      const pxPerTick = this.is('joining') ? difficulty.entryPxPerTick : difficulty.divePxPerTick;
      if (this.steerTo(place, pxPerTick)) this.enter({ name: 'formation' });
    } else {
      this.moveTo(place);
      this.face(UP);
    }
  }

  private fireIfAble(field: Surroundings): void {
    const isInRange = this.y > FIGHTER.highestFireY && this.y < FIGHTER.lowestFireY && this.heading.y > 0;
    if (this.shotsLeft === 0 || !isInRange || isOffScreen(this) || !field.team.isAnyFlying) return;
    if (this.reloadTicksLeft-- > 0) return;

    this.shotsLeft--;
    this.reloadTicksLeft = this.reloadTicks;
    this.fire(field);
  }

  private endFlight(field: Surroundings): void {
    if (this.slot === null) {
      if (isOffScreen(this)) this.leave(field);
    } else if (this.is('entering')) {
      this.enter({ name: 'joining' });
    } else if (isOffScreen(this)) {
      this.jumpTo({ x: field.formation.placeOf(this.slot).x, y: -OFF_SCREEN_PX });
      this.heading = DOWN;
      this.enter({ name: 'returning' });
    } else if (this.heading.y < 0) {
      this.enter({ name: 'returning' });
    }
  }
}
