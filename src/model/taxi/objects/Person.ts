import { clamp, stepToward, type Vector } from '../../core/geometry';
import { COLLISION, PERSON, ROAD } from '../tuning';
import { Actor } from './Actor';
import { Blood, type Effect } from './Effect';

export abstract class Person extends Actor {
  get radius(): number {
    return PERSON.radiusPx;
  }

  get damage(): number {
    return 0;
  }

  protected get partingPxPerFrame(): number {
    return COLLISION.personPxPerFrame;
  }

  /** Lands outside a wrecked taxi, as safe as after any other collision. */
  throwOut(position: Vector): void {
    this.jumpTo(position);
    this.safety.restart(COLLISION.safeFrames);
  }

  protected remains(): Effect {
    return new Blood(this);
  }

  protected walkToward(goal: Vector): void {
    this.moveTo(stepToward(this, goal, PERSON.pxPerFrame));
  }

  protected keepToStreet(): void {
    const reach = ROAD.pavementWidthPx - this.radius;
    this.x = clamp(this.x, ROAD.leftKerbX - reach, ROAD.rightKerbX + reach);
  }
}
