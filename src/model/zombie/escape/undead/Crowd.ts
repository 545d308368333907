import type { Vector } from '../../../core/geometry';
import type { NonEmpty } from '../../../core/NonEmpty';
import type { Gunner } from '../../Gunner';
import { squaredGap } from '../../preyOf';
import { Scrum } from '../../zombies/Scrum';
import type { Undead } from './Undead';

/** A zombie may have walked this far since the crowd was put in order. */
const SLACK_PX = 6;

/**
 * The zombies above ground, kept in order from west to east. Perks ask who is near dozens of times a tick, and a list
 * that stays nearly in order answers that with nothing to build, where a `CollisionDetector` is made anew each tick.
 */
export class Crowd {
  readonly members: Undead[] = [];
  private widestPx = 0;

  add(zombie: Undead): void {
    this.members.push(zombie);
  }

  /** Drops those who are dead or have dug in, and puts the rest back in order. */
  tidy(): void {
    const { members } = this;
    let kept = 0;
    this.widestPx = 0;
    for (const zombie of members) {
      if (zombie.isGone || zombie.isBuried) continue;
      this.widestPx = Math.max(this.widestPx, zombie.radiusPx);
      let index = kept++;
      for (; index > 0; index--) {
        const west = members[index - 1];
        if (west === undefined || west.x <= zombie.x) break;
        members[index] = west;
      }
      members[index] = zombie;
    }
    if (kept < members.length) members.length = kept;
  }

  /** The living whose bodies reach into a circle. */
  within({ x, y }: Vector, radiusPx: number): Undead[] {
    const found: Undead[] = [];
    const marginPx = radiusPx + this.widestPx + SLACK_PX;
    for (let index = this.firstEastOf(x - marginPx); index < this.members.length; index++) {
      const zombie = this.members[index];
      if (zombie === undefined || zombie.x > x + marginPx) break;
      const reachPx = radiusPx + zombie.radiusPx;
      if (isNear(zombie, x, y, reachPx) && zombie.health > 0) found.push(zombie);
    }
    return found;
  }

  nearest(centre: Vector, rangePx: number, isFair: (zombie: Undead) => boolean): Undead | undefined {
    let nearest: Undead | undefined;
    let least = Infinity;
    for (const zombie of this.within(centre, rangePx)) {
      const gap = squaredGap(centre, zombie);
      if (gap >= least || !isFair(zombie)) continue;
      nearest = zombie;
      least = gap;
    }
    return nearest;
  }

  /** Pushes apart each two that overlap. */
  jostle(players: NonEmpty<Gunner>): void {
    const { members } = this;
    const scrum = new Scrum(members, players);
    members.forEach(({ radiusPx }, first) => {
      for (let second = first + 1; second < members.length; second++) {
        if (scrum.xOf(second) - scrum.xOf(first) > radiusPx + this.widestPx) break;
        scrum.jostle(first, second);
      }
    });
    scrum.finish();
  }

  private firstEastOf(x: number): number {
    let low = 0;
    let high = this.members.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.members[middle]?.x ?? x) < x) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Only zombies pass through it, which lets the engine make it several times as fast as one for any vector. */
function isNear(zombie: Undead, x: number, y: number, reachPx: number): boolean {
  return (zombie.x - x) * (zombie.x - x) + (zombie.y - y) * (zombie.y - y) < reachPx * reachPx;
}
