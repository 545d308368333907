import { add, clamp, length, rotate, scale, type Vector } from '../core/geometry';
import { otherSeat, type Seat } from '../core/seats';
import { onScreen } from './camera';
import { Gunner } from './Gunner';
import type { ModeRules } from './modes';
import { Stats } from './Stats';
import type { Surroundings } from './Surroundings';
import { FALLEN, GRENADE, GUNS, PLAYER } from './tuning';
import { Arsenal } from './weapons/Arsenal';
import { Bullet } from './weapons/Bullet';
import { Grenade } from './weapons/Grenade';
import type { Shooter, Weapon } from './weapons/Weapon';
import type { ZombieInput } from './ZombieInput';

/** The player of Survival and Horde. */
export class Player extends Gunner implements Shooter<Surroundings> {
  readonly stats = new Stats();
  readonly rateOfFire = 1;

  constructor(seat: Seat, start: Vector, mode: ModeRules) {
    super(seat, start, new Arsenal(GUNS, mode.gunInHand, mode.ownsEveryGun));
    this.grenades = mode.grenades;
  }

  update(input: ZombieInput, arena: Surroundings): void {
    this.beginTurn(input);
    this.walk(input.move, arena);
    this.takeAim(input, arena);
    this.arsenal.update(input.fire && this.isStanding, this, arena);
    if (input.grenade && this.isStanding && this.pullPin(arena))
      arena.addGrenade(new Grenade(this, scale(this.heading, Math.min(this.reachPx, GRENADE.rangePx))));
  }

  shoot({ kind, stats }: Weapon, arena: Surroundings): void {
    const spread = stats.spreadDegrees;
    const heading = spread === 0 ? this.heading : rotate(this.heading, arena.random.between(-spread, spread));
    Bullet.fire(arena, { kind, owner: this, from: this, heading, muzzlePx: PLAYER.muzzlePx }, stats);
  }

  takeHit(arena: Surroundings): void {
    if (this.canBeHurt) this.loseLife(arena);
  }

  /** The nearest place to this one that they may go to. */
  reachable(place: Vector, { mode, players }: Surroundings): Vector {
    return withinArena(onScreen(place, this, mode, players[otherSeat(this.seat)]), mode);
  }

  /** A diagonal is no faster than a straight line. */
  private walk(move: Vector, arena: Surroundings): void {
    const pace = this.isStanding ? PLAYER.pxPerTick * this.arsenal.inHand.walkShare : FALLEN.crawlPxPerTick;
    this.moveTo(this.reachable(add(this, scale(move, pace / Math.max(1, length(move)))), arena));
  }
}

function withinArena({ x, y }: Vector, { arena, frontageY }: ModeRules): Vector {
  const reachX = arena.width / 2 - PLAYER.edgeMarginPx;
  const reachY = arena.height / 2 - PLAYER.edgeMarginPx;
  return { x: clamp(x, -reachX, reachX), y: clamp(y, -reachY, Math.min(reachY, frontageY)) };
}
