import type { Vector } from '../../core/geometry';
import type { NonEmpty } from '../../core/NonEmpty';
import { withRoom } from '../../core/withRoom';
import type { Gunner } from '../Gunner';
import { CROWD } from '../tuning';
import type { Walker } from './Walker';

/** Where each of a body's numbers is, in one flat list. */
const X = 0;
const Y = 1;
const RADIUS = 2;
const WEIGHT = 3;
const IS_BLOCKED = 4;
const NUMBERS = 5;

/** One scrum is finished before the next begins, so they all use one list. */
let sharedBodies = new Float64Array();

/**
 * A crowd while it is being pushed apart. Each zombie meets several others, and that is far faster on a flat copy of
 * their bodies than on objects of several classes. It knows them by their indices.
 */
export class Scrum {
  private readonly bodies: Float64Array;
  /** The players who stand. With only one, both are that one. */
  private readonly firstPrey: Vector;
  private readonly secondPrey: Vector;

  constructor(
    private readonly walkers: readonly Walker[],
    players: NonEmpty<Gunner>,
  ) {
    const bodies = (this.bodies = sharedBodies = withRoom(sharedBodies, walkers.length * NUMBERS));
    let body = 0;
    for (const { x, y, radiusPx, weight } of walkers) {
      bodies[body + X] = x;
      bodies[body + Y] = y;
      bodies[body + RADIUS] = radiusPx;
      bodies[body + WEIGHT] = weight;
      bodies[body + IS_BLOCKED] = 0;
      body += NUMBERS;
    }
    const [first = players[0], second = first] = players.filter(({ isStanding }) => isStanding);
    this.firstPrey = first.position;
    this.secondPrey = second.position;
  }

  xOf(index: number): number {
    return this.at(index * NUMBERS + X);
  }

  /** It then overlaps nothing, as no gap is less than NaN. */
  leaveOut(index: number): void {
    this.bodies[index * NUMBERS + RADIUS] = NaN;
  }

  /** Pushes two apart, if they overlap. The lighter one, and the one further from their prey, give way most. */
  jostle(first: number, second: number): void {
    const a = first * NUMBERS;
    const b = second * NUMBERS;
    const reachPx = this.at(a + RADIUS) + this.at(b + RADIUS);
    if (!(this.squaredGap(a, this.at(b + X), this.at(b + Y)) < reachPx * reachPx)) return;

    const { firstPrey, secondPrey } = this;
    const toFirst = this.squaredGap(a, firstPrey.x, firstPrey.y);
    const toSecond = this.squaredGap(a, secondPrey.x, secondPrey.y);
    const prey = toFirst <= toSecond ? firstPrey : secondPrey;
    const front = Math.min(toFirst, toSecond) <= this.squaredGap(b, prey.x, prey.y) ? a : b;
    this.separate(front, a + b - front, reachPx);
  }

  /** Moves the zombies to where their bodies have been pushed. */
  finish(): void {
    let body = 0;
    for (const walker of this.walkers) {
      walker.x = this.at(body + X);
      walker.y = this.at(body + Y);
      if (this.at(body + IS_BLOCKED) === 1) walker.isBlocked = true;
      body += NUMBERS;
    }
  }

  private separate(front: number, rear: number, reachPx: number): void {
    const { bodies } = this;
    const gapX = this.at(rear + X) - this.at(front + X);
    const gapY = this.at(rear + Y) - this.at(front + Y);
    const apart = Math.sqrt(gapX * gapX + gapY * gapY);
    const overlap = reachPx - apart;
    // Two on the very same spot have no line between them, so any will do.
    const x = apart === 0 ? 0 : gapX / apart;
    const y = apart === 0 ? 1 : gapY / apart;
    const frontHold = this.at(front + WEIGHT) * CROWD.rearYield;
    const rearPx = (overlap * frontHold) / (frontHold + this.at(rear + WEIGHT));
    bodies[rear + X] = this.at(rear + X) + x * rearPx;
    bodies[rear + Y] = this.at(rear + Y) + y * rearPx;
    bodies[front + X] = this.at(front + X) - x * (overlap - rearPx);
    bodies[front + Y] = this.at(front + Y) - y * (overlap - rearPx);
    if (this.at(rear + WEIGHT) <= this.at(front + WEIGHT)) bodies[rear + IS_BLOCKED] = 1;
  }

  private squaredGap(body: number, x: number, y: number): number {
    const gapX = this.at(body + X) - x;
    const gapY = this.at(body + Y) - y;
    return gapX * gapX + gapY * gapY;
  }

  private at(place: number): number {
    return this.bodies[place] ?? 0;
  }
}
