import { CollisionDetector } from '../../../core/CollisionDetector';
import { withoutGone } from '../../../core/Entity';
import { directionTo } from '../../../core/geometry';
import type { Battlefield } from '../../Battlefield';
import { EnemyShot } from '../../shots/EnemyShot';
import { nearestTo } from '../../space';
import { SHIELD } from '../../tuning';
import { CONVOY } from '../tuning';
import { Freighter } from './Freighter';
import { Hazard } from './Hazard';

/** Three freighters, and slow torpedoes to be shot down before they reach them. If all three last, they send a shield. */
export class Convoy extends Hazard {
  readonly kind = 'convoy';
  freighters = CONVOY.xs.map((x) => new Freighter({ x, y: CONVOY.y }));

  override settle(field: Battlefield): void {
    super.settle(field);
    const { ships } = field.team;
    for (const shot of field.liveEnemyShots) if (shot.kind === 'torpedo') shot.takeHit(field);
    for (const { position } of this.freighters) {
      field.emit({ type: 'freighterSaved', position, points: CONVOY.points });
      for (const ship of ships) field.award(CONVOY.points / ships.length, ship);
    }
    if (this.freighters.length === CONVOY.xs.length)
      for (const ship of ships) ship.raiseShield(field, SHIELD.hits);
  }

  protected act(field: Battlefield): void {
    if (this.ticks % CONVOY.torpedoEveryTicks === 0) this.launchTorpedo(field);
    for (const torpedo of field.enemyShots.filter(({ kind, isGone }) => kind === 'torpedo' && !isGone)) {
      const freighter = CollisionDetector.firstTouching(torpedo, withoutGone(this.freighters));
      if (freighter === undefined) continue;
      torpedo.spend();
      freighter.takeHit(field);
    }
    this.freighters = withoutGone(this.freighters);
  }

  private launchTorpedo(field: Battlefield): void {
    if (this.freighters.length === 0 || !field.team.isAnyFlying) return;
    const freighter = this.random.pick(this.freighters);
    const raider = nearestTo(
      freighter,
      field.quarry.filter(({ y }) => y < CONVOY.y - CONVOY.leastRunPx),
    );
    if (raider === undefined) return;
    field.fireAtShip([
      new EnemyShot('torpedo', raider, directionTo(raider, freighter), CONVOY.torpedoPxPerTick),
    ]);
  }
}
