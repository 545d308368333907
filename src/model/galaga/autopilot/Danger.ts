import { clamp } from '../../core/geometry';
import type { Sprite } from '../../core/Sprite';
import type { Battlefield } from '../Battlefield';
import { isInLane, isLaser, type Lane } from '../motherships/Attack';
import type { Ship } from '../ship/Ship';
import { onRow } from '../space';
import { AUTOPILOT, ENEMY_SHOT_RADIUS_PX, FIGHTER, SHIP, SHIP_SPEED_PX_PER_TICK } from '../tuning';

/** Where something is expected to be, at one moment while it crosses the ship's row. */
interface Crossing {
  readonly ticks: number;
  readonly x: number;
  readonly radiusPx: number;
}

const SAMPLE_TICKS = 3;

/** What a player sees coming, judged as a player would: everything carries straight on. */
export class Danger {
  private readonly crossings: readonly Crossing[];
  private readonly lanes: readonly Lane[];
  /** How long until the lanes burn, or null if they hold only shots, which can be slipped between. */
  private readonly ticksToBurn: number | null;

  /** `speedFactor` is the player's error: how fast things seem, as a multiple of how fast they are. */
  constructor(
    field: Battlefield,
    private readonly ship: Ship,
    speedFactor: number,
  ) {
    const { enemyShots, fighters, mothership } = field;
    this.crossings = [
      ...enemyShots
        .filter((shot) => shot.ageTicks >= AUTOPILOT.reactionTicks)
        .flatMap((shot) => crossingsOf(shot, ENEMY_SHOT_RADIUS_PX[shot.kind], speedFactor)),
      ...fighters
        .filter((fighter) => fighter.isFlying && !fighter.is('passing', 'entering', 'joining'))
        .flatMap((fighter) =>
          crossingsOf(fighter, FIGHTER.hitRadiusPx + AUTOPILOT.swerveAllowancePx, speedFactor),
        ),
    ];
    const attack = mothership?.attack;
    const hasNoticed =
      mothership?.is('attacking') || (mothership?.stateTicks ?? 0) >= AUTOPILOT.reactionTicks;
    this.lanes =
      attack && hasNoticed && attack.kind !== 'brood' && attack.kind !== 'missiles' ? attack.lanes : [];
    if (!attack || !(isLaser(attack) || attack.kind === 'lunge')) this.ticksToBurn = null;
    else this.ticksToBurn = mothership.is('attacking') ? 0 : mothership.signalTicks - mothership.stateTicks;
  }

  /** How risky it is to fly to `goalX` and stay there. 0 is safe, and 1 is about one sure hit. */
  ofFlyingTo(goalX: number): number {
    const { ship } = this;
    const halfSpanPx = ship.halfWidthPx - SHIP.widthPx / 2;
    const xAfter = (ticks: number): number => {
      const rangePx = ticks * SHIP_SPEED_PX_PER_TICK;
      return ship.x + clamp(goalX - ship.x, -rangePx, rangePx);
    };
    const isTouched = (x: number): boolean => {
      const reachPx = halfSpanPx + AUTOPILOT.marginPx / 2;
      return this.lanes.some((lane) =>
        [-reachPx, 0, reachPx].some((offset) => isInLane(onRow(x + offset), lane)),
      );
    };

    let risk = isTouched(goalX) ? 1 : 0;
    for (let ticks = this.ticksToBurn ?? Infinity; ticks <= AUTOPILOT.foresightTicks; ticks += SAMPLE_TICKS) {
      if (isTouched(xAfter(ticks))) risk++;
    }
    for (const { ticks, x, radiusPx } of this.crossings) {
      const clearancePx = Math.abs(xAfter(ticks) - x) - radiusPx - SHIP.hitRadiusPx - halfSpanPx;
      const urgency = 1 - ticks / (2 * AUTOPILOT.foresightTicks);
      risk += (urgency * clamp(1 - clearancePx / AUTOPILOT.marginPx, 0, 2)) / SAMPLE_TICKS;
    }
    return risk;
  }
}

function crossingsOf(
  { x, y, previousX, previousY }: Sprite,
  radiusPx: number,
  speedFactor: number,
): Crossing[] {
  const crossings: Crossing[] = [];
  for (let ticks = 1; ticks <= AUTOPILOT.foresightTicks; ticks += SAMPLE_TICKS) {
    if (Math.abs(y + (y - previousY) * ticks - SHIP.y) < radiusPx + SHIP.hitRadiusPx) {
      crossings.push({ ticks: ticks / speedFactor, x: x + (x - previousX) * ticks * speedFactor, radiusPx });
    }
  }
  return crossings;
}
