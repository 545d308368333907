import type { Entity } from '../../../core/Entity';
import { add, directionTo, distance, scale, type Vector } from '../../../core/geometry';
import { Sprite, type HitShape } from '../../../core/Sprite';
import { PLAYER } from '../../tuning';
import type { Surroundings } from '../Surroundings';
import type { Survivor } from '../Survivor';
import { BARREL } from '../tuning';
import { Bomb } from './Bomb';

const SHAPE: HitShape = { kind: 'circle', radius: BARREL.radiusPx };

/** Whoever walks into it pushes it along, and a bullet or a blast sets it off. */
export class Barrel extends Sprite implements Entity {
  isGone = false;

  get shape(): HitShape {
    return SHAPE;
  }

  update({ players, crowd, plan }: Surroundings): void {
    this.beginTick();
    for (const player of players) this.yieldTo(player, PLAYER.radiusPx);
    for (const zombie of crowd.within(this, BARREL.radiusPx)) this.yieldTo(zombie, zombie.radiusPx);
    if (this.x !== this.previousX || this.y !== this.previousY)
      this.moveTo(plan.settled(this, { x: this.previousX, y: this.previousY }));
  }

  light(owner: Survivor, arena: Surroundings): void {
    if (!this.isGone) arena.addBomb(new Bomb('barrel', this, { owner, source: 'barrel' }, BARREL.fuseTicks));
    this.isGone = true;
  }

  private yieldTo(body: Vector, radiusPx: number): void {
    const overlapPx = BARREL.radiusPx + radiusPx - distance(this, body);
    if (overlapPx > 0) this.moveTo(add(this, scale(directionTo(body, this), overlapPx)));
  }
}
