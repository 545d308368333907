import type { Entity } from '../../../core/Entity';
import { scale, unit } from '../../../core/geometry';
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
    const from = { x: (this.previousX = this.x), y: (this.previousY = this.y) };
    for (const player of players) this.yieldTo(player.x, player.y, PLAYER.radiusPx);
    for (const zombie of crowd.within(from, BARREL.radiusPx))
      this.yieldTo(zombie.x, zombie.y, zombie.radiusPx);
    if (this.x !== from.x || this.y !== from.y) this.moveTo(plan.settled(this.position, from));
  }

  light(owner: Survivor, arena: Surroundings): void {
    if (!this.isGone) arena.addBomb(new Bomb('barrel', this, { owner, source: 'barrel' }, BARREL.fuseTicks));
    this.isGone = true;
  }

  private yieldTo(x: number, y: number, radiusPx: number): void {
    const away = { x: this.x - x, y: this.y - y };
    const overlapPx = BARREL.radiusPx + radiusPx - Math.sqrt(away.x * away.x + away.y * away.y);
    if (overlapPx > 0) this.moveBy(scale(unit(away), overlapPx));
  }
}
