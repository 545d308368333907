import { scale, ZERO, type Vector } from '../../core/geometry';
import { FrameTimer } from '../FrameTimer';
import type { ActorKind } from '../kinds';
import type { Surroundings } from '../Surroundings';
import { COLLISION, FULL_HEALTH } from '../tuning';
import { Smoke, type Effect } from './Effect';
import { GameObject } from './GameObject';
import type { Collidable, Damageable, Damager } from './roles';

/** A car or a person: it can be hit, and is then knocked aside and safe for a while. */
export abstract class Actor extends GameObject implements Collidable, Damageable, Damager {
  health = FULL_HEALTH;
  readonly safety = new FrameTimer();
  private readonly parting = new FrameTimer();
  private knock: Vector = ZERO;

  abstract get kind(): ActorKind;
  abstract get damage(): number;
  protected abstract get partingPxPerFrame(): number;
  protected abstract remains(): Effect;

  get isSolid(): boolean {
    return this.health > 0 && this.isVisible;
  }

  protected get isParting(): boolean {
    return this.parting.isRunning;
  }

  takeHit(damager: Damager, street: Surroundings): void {
    this.safety.restart(COLLISION.safeFrames);
    this.parting.restart(COLLISION.partingFrames);
    this.knock = scale(axisAwayFrom(damager, this), this.partingPxPerFrame);
    if (damager.damage === 0) return;

    const { kind, position } = this;
    this.health = Math.max(0, this.health - damager.damage);
    street.addEffect(new Smoke(position));
    street.emit({ type: 'damaged', position, kind, amount: damager.damage });
    if (this.health > 0) return;
    street.addEffect(this.remains());
    street.emit({ type: 'destroyed', position, kind });
  }

  /** Plays a frame of getting over a hit. True if that took the whole frame, leaving no move of its own. */
  protected recover(): boolean {
    this.safety.advance();
    if (!this.isParting) return false;
    this.parting.advance();
    this.moveBy(this.knock);
    return true;
  }
}

/** Along one axis only, which keeps the taxi on whole pixels and so its penalties in whole cents. */
function axisAwayFrom(source: Vector, target: Vector): Vector {
  const x = target.x - source.x;
  const y = target.y - source.y;
  return Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) || 1 };
}
