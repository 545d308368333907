import { withoutGone } from '../../core/Entity';
import type { EventQueue } from '../../core/EventQueue';
import { add, lerp, type Vector } from '../../core/geometry';
import type { NonEmpty } from '../../core/NonEmpty';
import type { Random } from '../../core/Random';
import { inputOfSeat } from '../../core/seats';
import { secondsToTicks } from '../../core/time';
import { cameraOn, previousCameraOn } from '../camera';
import { FirstAid } from '../FirstAid';
import type { Seated } from '../ZombieEvent';
import { IDLE, type ZombieInput } from '../ZombieInput';
import { Barrel } from './arms/Barrel';
import type { Bomb } from './arms/Bomb';
import type { Flames } from './arms/Flames';
import type { Gadget } from './arms/Gadget';
import type { Round } from './arms/Round';
import { Cash } from './Cash';
import type { EscapeEvent } from './EscapeEvent';
import type { UndeadKind } from './kinds';
import type { FloorPlan } from './places/FloorPlan';
import { PLANS } from './places/plans';
import type { Surroundings } from './Surroundings';
import type { Survivor } from './Survivor';
import type { DealtWave, Terms } from './Terms';
import { FLAMES, MARKED, OVERTIME, PLACE_SIZE, POINTS, POWER_SHARE, UNDEAD } from './tuning';
import { createUndead } from './undead/createUndead';
import { Crowd } from './undead/Crowd';
import type { Missile } from './undead/Missile';
import type { Undead } from './undead/Undead';
import { Spawner, type Arrival } from './waves/Spawner';
import { GUESTS_A_MINUTE } from './waves/waves';

const SETTING = { arena: PLACE_SIZE };
const SEATS_APART_PX = 24;

/** One wave in one place: everything that is in play, and the order in which it acts. */
export class EscapeArena implements Surroundings {
  readonly random: Random;
  readonly crowd = new Crowd();
  readonly spawner: Spawner;
  readonly firstAid: FirstAid;
  /** Those underground too. */
  undead: Undead[] = [];
  rounds: Round[] = [];
  bombs: Bomb[] = [];
  barrels: Barrel[];
  flames: Flames[] = [];
  missiles: Missile[] = [];
  cash: Cash[] = [];
  readonly gadgets: Gadget[] = [];
  ticks = 0;
  pace = 1;
  /** The part of a dollar that kills have earned and not yet dropped. */
  private owedDollars = 0;
  private nextId = 0;

  constructor(
    readonly wave: DealtWave,
    private readonly terms: Terms,
    readonly players: NonEmpty<Survivor>,
    private readonly events: EventQueue<EscapeEvent>,
  ) {
    const { mix, guest, number } = wave;
    const crowd = terms.rules.crowd * terms.team.crowd;
    const counts = Object.entries(mix) as [UndeadKind, number][];
    if (guest !== null) counts.push([guest, GUESTS_A_MINUTE[guest] ?? 0]);
    this.spawner = new Spawner(
      counts.map(([kind, count]) => [kind, count * crowd]),
      terms.randomFor('packs', number),
    );
    this.random = terms.randomFor('fight', number);
    this.firstAid = new FirstAid(players, terms.team.firstAidKits);
    this.barrels = this.plan.placesOf('B').map((place) => new Barrel(place));
    for (const player of players)
      player.beginWave(add(this.plan.placeOf('S'), { x: player.seat * SEATS_APART_PX, y: 0 }), this);
  }

  get plan(): FloorPlan {
    return PLANS[this.wave.place];
  }

  get zombies(): readonly Undead[] {
    return this.crowd.members;
  }

  get camera(): Vector {
    return cameraOn(this.players, SETTING);
  }

  get previousCamera(): Vector {
    return previousCameraOn(this.players, SETTING);
  }

  get power(): number {
    return lerp(1, this.wave.toughness, POWER_SHARE);
  }

  get warning(): number {
    return this.terms.rules.warning;
  }

  get overtimeTicks(): number {
    return this.ticks - secondsToTicks(this.wave.seconds);
  }

  private get overtimeMinutes(): number {
    return Math.max(0, this.overtimeTicks) / secondsToTicks(60);
  }

  /** The players' blows come first, so a zombie that is shot as it reaches one does no harm. */
  update(input: ZombieInput): void {
    this.ticks++;
    const growth = 1 + this.terms.rules.paceAWave * (this.wave.number - 1);
    this.pace = this.terms.rules.pace * growth + OVERTIME.pacePerMinute * this.overtimeMinutes;
    for (const player of this.players) {
      this.pace *= player.traits.zombiePace;
      player.update(inputOfSeat(input, player.seat, IDLE), this);
    }
    for (const zombie of this.undead) zombie.beginTick();
    this.firstAid.update(this);
    for (const gadget of this.gadgets) gadget.update(this);
    for (const round of this.rounds) round.update(this);
    for (const bomb of this.bombs) bomb.update(this);
    for (const flames of this.flames) flames.update(this);
    for (const barrel of this.barrels) barrel.update(this);

    this.crowd.jostle(this.players);
    for (const zombie of this.undead) zombie.update(this);
    for (const missile of this.missiles) missile.update(this);
    for (const cash of this.cash) cash.update(this);
    this.removeGone();
  }

  bringIn(): void {
    for (const arrival of this.spawner.update(this)) this.place(arrival);
    if (this.overtimeTicks === 0) this.emit({ type: 'overtime' });
  }

  place({ kind, position, isMarked, stride }: Omit<Arrival, 'dueTick'>): Undead {
    const { rules, team } = this.terms;
    const lateness = 1 + OVERTIME.healthPerMinute * this.overtimeMinutes;
    const toughness = lerp(1, this.wave.toughness, rules.toughening);
    const healthFactor =
      toughness * rules.health * (isMarked || UNDEAD[kind].isBoss ? team.bossHealth : lateness);
    const zombie = createUndead(kind, {
      id: this.nextId++,
      position,
      healthFactor,
      paceFactor: stride,
      isMarked,
    });
    this.undead.push(zombie);
    if (!zombie.isBuried) this.crowd.add(zombie);
    this.crowd.tidy();
    return zombie;
  }

  /** The wave is won: the dead fall, and what cash has not faded comes to the players. */
  clear(): void {
    this.spawner.callOff();
    for (const zombie of this.undead) zombie.perish(this);
    for (const cash of this.cash) cash.attract();
    this.missiles = [];
    this.removeGone();
  }

  reward(killer: Survivor, victim: Undead): void {
    const { stats, combo } = killer;
    stats.countKill();
    if (combo.extend()) this.emit({ type: 'comboRose', multiplier: combo.multiplier }, killer);
    if (this.overtimeTicks < 0 || victim.spec.isBoss) this.pay(killer, victim);
    killer.trigger('onKill', victim, this);
  }

  summon(kind: UndeadKind, near: Vector, count: number): void {
    this.spawner.warnOfPack(kind, near, count, this.random, this);
  }

  addRound(round: Round): void {
    this.rounds.push(round);
  }

  addBomb(bomb: Bomb): void {
    this.bombs.push(bomb);
  }

  /** The oldest make way. */
  addFlames(flames: Flames): void {
    this.flames = [...this.flames.slice(1 - FLAMES.most), flames];
  }

  addGadget(gadget: Gadget): void {
    this.gadgets.push(gadget);
  }

  addMissile(missile: Missile): void {
    this.missiles.push(missile);
  }

  emit(event: EscapeEvent, about?: Seated): void {
    this.events.emit(about?.seat === 1 ? { ...event, seat: about.seat } : event);
  }

  private pay({ stats, combo }: Survivor, victim: Undead): void {
    const pay = victim.spec.pay + (victim.isMarked ? MARKED.pay : 0);
    stats.addPoints(pay * POINTS.aDollar * combo.multiplier * this.terms.rules.score);
    const dollars = Math.floor((this.owedDollars += pay));
    this.owedDollars -= dollars;
    if (dollars > 0) this.cash.push(new Cash(victim, dollars));
  }

  private removeGone(): void {
    this.crowd.tidy();
    // The three long lists each have a filter of their own, which is faster than one that serves every class.
    this.undead = this.undead.filter(({ health }) => health > 0);
    this.rounds = this.rounds.filter(({ isGone }) => !isGone);
    this.cash = this.cash.filter(({ isGone }) => !isGone);
    this.bombs = withoutGone(this.bombs);
    this.barrels = withoutGone(this.barrels);
    this.flames = withoutGone(this.flames);
    this.missiles = withoutGone(this.missiles);
  }
}
