import { add, clamp, directionTo, length, rotate, scale, unit, type Vector } from '../../core/geometry';
import { otherSeat, type Seat } from '../../core/seats';
import { onScreen } from '../camera';
import { Gunner } from '../Gunner';
import { FALLEN, GRENADE, PLAYER } from '../tuning';
import { Arsenal } from '../weapons/Arsenal';
import type { Shooter, Weapon } from '../weapons/Weapon';
import type { ZombieInput } from '../ZombieInput';
import { Bomb } from './arms/Bomb';
import { Round, type Shot } from './arms/Round';
import { CAST } from './cast';
import { Combo } from './Combo';
import type { PerkId, SurvivorId, UndeadKind } from './kinds';
import { Stats } from './Stats';
import { Build } from './perks/Build';
import type { Moments, Traits } from './perks/Perk';
import type { Surroundings } from './Surroundings';
import { ESCAPE_GUNS, GRENADES_A_WAVE, PLACE_SIZE, RECOIL, ROLL } from './tuning';

const DESPERATE_LIVES = 2;

/** A player of Escape, and all that they carry from wave to wave. */
export class Survivor extends Gunner implements Shooter<Surroundings> {
  readonly stats = new Stats();
  readonly combo = new Combo();
  readonly build: Build;
  /** Hits that a vest will yet take in this wave. */
  armour = 0;
  roll: { readonly heading: Vector; ticks: number } | null = null;
  /** From 0, just rolled, to 1, ready. */
  rollCharge = 1;
  private dodgeTicks = 0;

  constructor(
    seat: Seat,
    readonly who: SurvivorId,
    private readonly extraHearts: number,
  ) {
    const { gun, perks, traits } = CAST[who];
    super(seat, { x: 0, y: 0 }, new Arsenal(ESCAPE_GUNS, gun));
    this.build = new Build(this, traits);
    for (const perk of perks) this.build.add(perk);
    this.lives = this.hearts;
  }

  get traits(): Traits {
    return this.build.traits;
  }

  /** The most lives that they can have. */
  get hearts(): number {
    return Math.max(1, this.traits.hearts + this.extraHearts);
  }

  get rateOfFire(): number {
    return this.traits.rateOfFire + (this.lives <= DESPERATE_LIVES ? this.traits.desperation : 0);
  }

  get pxPerTick(): number {
    if (!this.isStanding) return FALLEN.crawlPxPerTick;
    return (
      PLAYER.pxPerTick * this.traits.pace * (this.traits.harnessed > 0 ? 1 : this.arsenal.inHand.walkShare)
    );
  }

  override get canBeHurt(): boolean {
    return super.canBeHurt && this.dodgeTicks === 0;
  }

  beginWave(place: Vector, arena: Surroundings): void {
    this.jumpTo(place);
    this.grenades = GRENADES_A_WAVE + this.traits.grenades;
    this.armour = this.traits.armour;
    this.roll = null;
    this.rollCharge = this.cameraWeight = 1;
    this.combo.end();
    this.trigger('onWave', null, arena);
  }

  update(input: ZombieInput, arena: Surroundings): void {
    this.beginTurn(input);
    this.combo.update();
    this.takeAim(input, arena);
    this.move(input, arena);
    this.arsenal.update(input.fire && this.isStanding, this, arena);
    if (!this.isStanding) return;
    if (input.grenade && this.pullPin(arena)) {
      const offset = scale(this.heading, Math.min(this.reachPx, GRENADE.rangePx));
      arena.addBomb(
        new Bomb('grenade', this, { owner: this, source: 'grenade' }, GRENADE.flightTicks, offset),
      );
    }
    this.trigger('onTick', null, arena);
  }

  shoot({ kind, stats }: Weapon, arena: Surroundings): void {
    const heading = rotate(this.heading, arena.random.between(-1, 1) * stats.spreadDegrees);
    const shot: Shot = {
      kind,
      owner: this,
      source: kind,
      from: this,
      heading,
      damage: stats.damage * this.traits.damage,
      pushPx: stats.pushPx,
      pierces: ESCAPE_GUNS[kind].pierces,
      potency: 1 / stats.shotsPerSecond,
    };
    arena.addRound(new Round(shot));
    arena.emit(
      { type: 'shotFired', kind, heading, position: add(this, scale(heading, PLAYER.muzzlePx)) },
      this,
    );
    this.trigger('onShot', shot, arena);
  }

  takeHit(cause: UndeadKind, arena: Surroundings): void {
    if (!this.canBeHurt) return;
    for (const zombie of arena.crowd.within(this, RECOIL.radiusPx))
      zombie.shove(directionTo(this, zombie), RECOIL.pushPx);
    if (this.armour > 0) return this.spendArmour(arena);
    this.stats.blame(cause);
    this.combo.end();
    this.loseLife(arena);
    this.trigger('onHurt', null, arena);
  }

  heal(hearts: number): void {
    this.lives = Math.min(this.hearts, this.lives + hearts);
  }

  /** A new heart comes full. */
  takePerk(id: PerkId): void {
    const before = this.hearts;
    this.build.add(id);
    this.lives = clamp(this.lives + Math.max(0, this.hearts - before), 1, this.hearts);
  }

  trigger<Moment extends keyof Moments>(moment: Moment, what: Moments[Moment], arena: Surroundings): void {
    this.build.trigger(moment, what, arena);
  }

  private spendArmour(arena: Surroundings): void {
    this.armour--;
    this.safeTicks = PLAYER.safeTicks;
    this.stats.tally('riotVest', 1);
    arena.emit({ type: 'perkWorked', perk: 'riotVest', position: this.position }, this);
  }

  private move({ move, roll }: ZombieInput, arena: Surroundings): void {
    if (this.dodgeTicks > 0) this.dodgeTicks--;
    if (this.roll === null)
      this.rollCharge = Math.min(1, this.rollCharge + this.traits.rollRecharge / ROLL.rechargeTicks);
    if (roll === true && this.rollCharge === 1 && this.isStanding) this.beginRoll(move, arena);
    if (this.roll === null)
      return this.stride(scale(move, this.pxPerTick / Math.max(1, length(move))), arena);

    this.trigger('onRoll', this.roll.ticks, arena);
    this.stride(scale(this.roll.heading, ROLL.pxPerTick), arena);
    if (++this.roll.ticks === ROLL.ticks) this.roll = null;
  }

  /** The way that they walk, or else the way that they aim. */
  private beginRoll(move: Vector, arena: Surroundings): void {
    this.roll = { heading: length(move) === 0 ? this.heading : unit(move), ticks: 0 };
    this.rollCharge = 0;
    this.dodgeTicks = ROLL.safeTicks;
    arena.emit({ type: 'rolled', position: this.position }, this);
  }

  /** The fallen are not drawn along by the screen here, since walls would be in the way. */
  private stride(offset: Vector, { plan, players }: Surroundings): void {
    const partner = this.isStanding ? players[otherSeat(this.seat)] : undefined;
    const leashed = onScreen(add(this, offset), this, { arena: PLACE_SIZE }, partner);
    this.moveTo(plan.settled(leashed, this.position));
  }
}
