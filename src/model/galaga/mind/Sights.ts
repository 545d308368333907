import { clamp, sineOf, ZERO, type Vector } from '../../core/geometry';
import { leastBy } from '../../core/leastBy';
import type { Hands } from '../../core/standIns/Mind';
import type { Battlefield } from '../Battlefield';
import type { Fighter } from '../fighters/Fighter';
import type { GalagaInput } from '../GalagaInput';
import { MOTHERSHIPS, PARTS } from '../motherships/tuning';
import type { Ship } from '../ship/Ship';
import { velocityOf } from '../space';
import { FIELD, FIGHTER, SHIP } from '../tuning';
import { TIDE } from '../voyage/tuning';
import { MIND } from './tuning';

/** Something to shoot at. */
interface Sight {
  /** Where to fire from as the plan begins, and how that place moves on each tick. */
  readonly x: number;
  readonly pxPerTick: number;
  readonly tolerancePx: number;
  /** Null for what is fired on as it passes, but never chased. */
  readonly appealPx: number | null;
}

/** What a player can see to shoot at, and what they must not hit. */
export class Sights {
  private readonly sights: Sight[] = [];
  private readonly sparedXs: number[];
  private readonly errorPx: number;

  constructor(
    private readonly field: Battlefield,
    private readonly ship: Ship,
    private readonly hands: Hands<GalagaInput>,
  ) {
    const { captive, hazard, enemyShots, mothership } = field;
    const { appealPx } = MIND;
    this.errorPx = hands.misjudge(0, MIND.aimErrorPx);
    const isAtRisk =
      captive?.owner === ship && captive.captor?.isFlying === false && ship.traits.hasTowline === 0;
    this.sparedXs = isAtRisk ? [captive.x] : [];

    for (const fighter of field.fighters) {
      if (fighter === captive && captive.captor !== null) continue;
      if (isAtRisk && fighter === captive.captor) continue;
      if (hazard?.shows(fighter) !== false) this.addFighter(fighter, fighter === captive?.captor);
    }
    for (const shot of enemyShots) if (shot.canBeShot) this.add(shot, velocityOf(shot), appealPx.threat);
    if (mothership === null || mothership.is('arriving', 'dying')) return;
    const { liveParts, isArmoured, kind } = mothership;
    for (const part of liveParts)
      if (part.kind !== 'shard')
        this.add(part, velocityOf(part), appealPx.part, PARTS[part.kind].hitRadiusPx);
    if (!isArmoured || kind === 'oracle')
      this.add(mothership, velocityOf(mothership), 0, MOTHERSHIPS[kind].hull.width / 2);
  }

  /** Where the most appealing thing can be hit from, or undefined if there is nothing in sight. */
  bestPlaceFrom(x: number, isOurs: (x: number) => boolean): number | undefined {
    const reachable = this.sights
      .flatMap((sight) =>
        sight.appealPx === null ? [] : { ...sight, appealPx: sight.appealPx, x: this.meetingX(sight, x) },
      )
      .filter((sight) => sight.x > 0 && sight.x < FIELD.width);
    const best = leastBy(
      reachable,
      (sight) => Math.abs(sight.x - x) - sight.appealPx + (isOurs(sight.x) ? 0 : FIELD.width / 2),
    );
    if (best === undefined) return undefined;
    const slackPx = Math.max(0, best.tolerancePx - MIND.aimTolerancePx);
    return clamp(x, best.x - slackPx, best.x + slackPx);
  }

  /** Whether a shot from `x`, so many ticks into the plan, is worth taking. */
  isWorthFiring(x: number, ticks: number): boolean {
    const { halfWidthPx } = this.ship;
    if (this.sparedXs.some((sparedX) => Math.abs(sparedX - x) < halfWidthPx + FIGHTER.hitRadiusPx))
      return false;
    // In the dark, a shot is worth its light.
    if (this.sights.length === 0) return this.field.hazard?.kind === 'darkness' && this.field.isUnderAttack;
    const wingPx = halfWidthPx - SHIP.widthPx / 2;
    return this.sights.some(
      (sight) => Math.abs(sight.x + sight.pxPerTick * ticks - x) < sight.tolerancePx + wingPx,
    );
  }

  /** Where a ship at `x` would catch up with a moving sight. Far off the field, if it never would. */
  private meetingX(sight: Sight, x: number): number {
    const gapPx = sight.x - x;
    const closingPxPerTick = this.ship.traits.pxPerTick - Math.sign(gapPx) * sight.pxPerTick;
    const ticks = Math.abs(gapPx) / Math.max(0.01, closingPxPerTick);
    return sight.x + sight.pxPerTick * Math.max(ticks, MIND.planTicks / 2);
  }

  private addFighter(fighter: Fighter, isCaptor: boolean): void {
    const { appealPx } = MIND;
    if (fighter.is('entering') || fighter.is('passing')) {
      // The rest of its wave will come this way too.
      this.add(fighter, ZERO, 0);
      return;
    }
    const velocity = velocityOf(fighter);
    if (fighter.kind === 'minelayer' && fighter.isFlying) {
      // It flies the same loop wherever the ship is, so a chase would go round with it for ever.
      this.add(fighter, velocity, null);
      return;
    }
    const prizePx = fighter.cargo !== null || isCaptor || fighter.is('merging') ? appealPx.prize : 0;
    const ordinaryPx = prizePx - appealPx.perSidewaysSpeed * Math.abs(velocity.x);
    this.add(fighter, velocity, fighter.kind === 'jailer' ? appealPx.lifeboat : ordinaryPx);
  }

  private add(
    { x, y }: Vector,
    velocity: Vector,
    appealPx: number | null,
    tolerancePx: number = MIND.aimTolerancePx,
  ): void {
    if (y < 0 || y > MIND.lowestMarkY || x < 0 || x > FIELD.width) return;
    const { delay } = this.hands;
    const { shotPxPerTick } = this.ship.traits;
    const flightTicks = (SHIP.y - y - velocity.y * delay) / Math.max(1, shotPxPerTick + velocity.y);
    const { hazard } = this.field;
    const bendPx =
      hazard?.kind === 'tide'
        ? (shotPxPerTick * flightTicks * sineOf(hazard.pull * TIDE.bulletDegrees * flightTicks)) / 2
        : 0;
    const aimX = x + velocity.x * (delay + flightTicks) - bendPx + this.errorPx;
    this.sights.push({ x: aimX, pxPerTick: velocity.x, tolerancePx, appealPx });
  }
}
