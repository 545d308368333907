import type { Entity } from '../../../core/Entity';
import { rotate } from '../../../core/geometry';
import { Sprite, type HitShape } from '../../../core/Sprite';
import { EnemyShot } from '../../shots/EnemyShot';
import { DOWN } from '../../space';
import type { Surroundings } from '../../Surroundings';
import { CONVOY } from '../tuning';

/** One ship of a convoy. Only torpedoes hurt it, and it bursts over the row beneath when it is lost. */
export class Freighter extends Sprite implements Entity {
  health: number = CONVOY.health;

  get shape(): HitShape {
    return { kind: 'box', ...CONVOY.hull };
  }

  get isGone(): boolean {
    return this.health === 0;
  }

  takeHit(field: Surroundings): void {
    const { position } = this;
    this.health--;
    field.emit({ type: this.isGone ? 'freighterLost' : 'freighterHit', position });
    if (!this.isGone) return;
    const burst = CONVOY.burstAnglesDegrees.map((degrees) => rotate(DOWN, degrees));
    field.fireAtShip(
      burst.map((heading) => new EnemyShot('pellet', position, heading, CONVOY.burstPxPerTick)),
    );
  }
}
