import { add, clamp, scale, type Vector } from '../../core/geometry';
import type { Hands } from '../../core/standIns/Mind';
import type { Battlefield } from '../Battlefield';
import type { Fighter } from '../fighters/Fighter';
import type { GalagaInput } from '../GalagaInput';
import type { Lane } from '../motherships/Attack';
import type { Mothership } from '../motherships/Mothership';
import { ATTACKS } from '../motherships/tuning';
import type { Ship } from '../ship/Ship';
import { Ember } from '../shots/Ember';
import type { EnemyShot } from '../shots/EnemyShot';
import { velocityOf } from '../space';
import { BEAM, ENEMY_SHOT_RADIUS_PX, FIGHTER, SHIP } from '../tuning';
import type { Hazard } from '../voyage/hazards/Hazard';
import { FLARES } from '../voyage/tuning';
import { MIND } from './tuning';

/** Where something is expected to be, at one moment while it crosses the ships' row. */
interface Crossing {
  /** From when the plan begins. */
  readonly ticks: number;
  readonly x: number;
  readonly reachPx: number;
}

/** A stretch of the row that will be deadly for a while. */
interface Burn {
  readonly fromTicks: number;
  readonly toTicks: number;
  readonly x: number;
  readonly reachPx: number;
}

const BURN_SAMPLE_TICKS = 4;

/** What a player sees coming: things carry straight on, and what has been signalled falls where it was shown. */
export class Forecast {
  private readonly crossings: Crossing[] = [];
  private readonly burns: Burn[] = [];

  constructor(
    field: Battlefield,
    private readonly ship: Ship,
    private readonly hands: Hands<GalagaInput>,
  ) {
    const { enemyShots, fighters, mothership, hazard } = field;
    for (const shot of enemyShots) this.addShot(shot);
    for (const fighter of fighters) this.addFighter(fighter, hazard);
    if (mothership !== null) this.addAttack(mothership);
    if (hazard?.kind === 'flares' && hazard.lane !== null)
      this.addLane(hazard.lane, hazard.ticksToBurn, hazard.ticksToBurn + FLARES.burnTicks);
  }

  /** Of flying from one place to another and staying there. 0 is safe, and 1 is about one sure hit. */
  riskOf(fromX: number, toX: number): number {
    const { pxPerTick, hitRadiusPx } = this.ship.traits;
    const halfSpanPx = this.ship.halfWidthPx - SHIP.widthPx / 2 + hitRadiusPx;
    const riskAt = (ticks: number, x: number, reachPx: number): number => {
      const shipX = fromX + clamp(toX - fromX, -ticks * pxPerTick, ticks * pxPerTick);
      const clearancePx = Math.abs(shipX - x) - reachPx - halfSpanPx;
      if (clearancePx >= MIND.marginPx) return 0;
      const urgency = 1 - ticks / (1.25 * MIND.foresightTicks);
      return (
        urgency * urgency * (clearancePx > 0 ? 0.3 * (1 - clearancePx / MIND.marginPx) : 1 - clearancePx / 30)
      );
    };

    let risk = 0;
    for (const { ticks, x, reachPx } of this.crossings) risk += riskAt(ticks, x, reachPx) / 2;
    for (const { fromTicks, toTicks, x, reachPx } of this.burns) {
      for (let ticks = fromTicks; ticks <= toTicks; ticks += BURN_SAMPLE_TICKS)
        risk += riskAt(ticks, x, reachPx) / 2;
    }
    return risk;
  }

  private addShot(shot: EnemyShot): void {
    const radiusPx = ENEMY_SHOT_RADIUS_PX[shot.kind];
    if (shot instanceof Ember) {
      const ticks = Math.max(0, (SHIP.y - shot.y) / (shot.heading.y * shot.pxPerTick));
      const x = shot.x + shot.heading.x * shot.pxPerTick * ticks;
      this.addBurn(x, radiusPx, ticks - BURN_SAMPLE_TICKS, ticks + shot.burnTicksLeft);
      return;
    }
    const velocity = shot.ageTicks === 0 ? scale(shot.heading, shot.pxPerTick) : velocityOf(shot);
    this.addMover(shot, velocity, radiusPx, shot.kind === 'missile' ? MIND.swervePxPerTick / 2 : 0);
  }

  private addFighter(fighter: Fighter, hazard: Hazard | null): void {
    if (fighter.state.name === 'beaming' && this.ship.traits.hasDecoy === 0) {
      const ticks = BEAM.openTicks - fighter.stateTicks;
      this.addBurn(fighter.x, BEAM.widthPx / 2 - this.ship.traits.hitRadiusPx, ticks, ticks + BEAM.holdTicks);
    } else if ((fighter.is('diving') || fighter.is('escorting')) && hazard?.shows(fighter) !== false) {
      this.addMover(fighter, velocityOf(fighter), FIGHTER.hitRadiusPx, MIND.swervePxPerTick);
    }
  }

  private addAttack(mothership: Mothership): void {
    const { attack, stateTicks, signalTicks, shotSpeedFactor } = mothership;
    if (attack === null) return;
    const row = ATTACKS[attack.kind];
    const startTicks = (mothership.is('signalling') ? signalTicks : 0) - stateTicks;
    for (const [index, lane] of attack.lanes.entries()) {
      if (row.form === 'laser') this.addLane(lane, startTicks, startTicks + row.ticks);
      if (row.form === 'lunge')
        this.addLane(lane, startTicks + row.ticks / 4, startTicks + (3 * row.ticks) / 4);
      if (!('shot' in row)) continue;
      const fireTicks = startTicks + (row.form === 'sweep' ? index * row.volleyTicks : 0);
      const velocity = scale(lane.heading, row.pxPerTick * shotSpeedFactor);
      // A shot that is yet to be fired is as good as one that is further back along its lane.
      if (fireTicks > 0)
        this.addMover(
          add(lane.from, scale(velocity, -fireTicks)),
          velocity,
          ENEMY_SHOT_RADIUS_PX[row.shot],
          0,
        );
    }
  }

  private addLane({ from, heading, widthPx }: Lane, fromTicks: number, toTicks: number): void {
    const x = from.x + ((SHIP.y - from.y) * heading.x) / heading.y;
    this.addBurn(x, widthPx / 2 / heading.y, fromTicks - BURN_SAMPLE_TICKS, toTicks);
  }

  private addBurn(x: number, reachPx: number, fromTicks: number, toTicks: number): void {
    const { delay } = this.hands;
    this.burns.push({
      x: this.hands.misjudge(x, MIND.threatErrorPx),
      reachPx,
      fromTicks: Math.max(0, fromTicks - delay),
      toTicks: Math.min(MIND.foresightTicks, toTicks - delay),
    });
  }

  /** Where it enters the row, crosses its middle, and leaves it. */
  private addMover({ x, y }: Vector, velocity: Vector, radiusPx: number, swervePxPerTick: number): void {
    if (velocity.y <= 0) return;
    const { hands, ship } = this;
    const depthPx = 0.7 * (radiusPx + ship.traits.hitRadiusPx);
    if ((SHIP.y - depthPx - y) / velocity.y - hands.delay > MIND.foresightTicks) return;
    const seenX = hands.misjudge(x, MIND.threatErrorPx);
    for (const offsetPx of [-depthPx, 0, depthPx]) {
      const ticks = (SHIP.y + offsetPx - y) / velocity.y;
      if (ticks < hands.delay || ticks > hands.delay + MIND.foresightTicks) continue;
      const reachPx = radiusPx + swervePxPerTick * ticks - (offsetPx === 0 ? 0 : 0.4 * depthPx);
      this.crossings.push({ ticks: ticks - hands.delay, x: seenX + velocity.x * ticks, reachPx });
    }
  }
}
