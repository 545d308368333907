import { DIRECTIONS, OPPOSITE, turnedRight, type Direction } from '../map/Direction';
import type { Level } from '../map/Level';
import { isPath } from './ground';
import { BEAT } from './tuning';

/** Whoever keeps a beat, as the beat sees them. */
export interface Walker {
  readonly cell: number;
  readonly facing: Direction;
  face(direction: Direction): void;
  /** Takes the first of these that is open. False if none is. */
  walk(ways: readonly Direction[]): boolean;
}

/**
 * What someone does while nothing is wrong. On stepping stones he follows them, clockwise round a loop, and turns back
 * where they end. Anywhere else he keeps his post, and looks each open way in turn. There is no chance in it, so it can be learnt.
 */
export class Beat {
  /** Where he left off, and which way he faced there. */
  post: number;
  heading: Direction;
  private waitedTicks = 0;
  private waitTicks = 0;
  private heldUpTicks = 0;
  private nextHeading: Direction | null = null;

  constructor(cell: number, level: Level) {
    this.post = cell;
    this.heading = firstWayAlongPath(cell, level) ?? longestView(cell, level);
  }

  /** The way that he is about to look, if he is. */
  get comingTurn(): Direction | null {
    const isDue = this.waitTicks - this.waitedTicks <= BEAT.warningTicks;
    return isDue && this.nextHeading !== this.heading ? this.nextHeading : null;
  }

  /** Call on every tick that finds him squarely in a cell, with nothing else to do. */
  keep(walker: Walker, level: Level): void {
    if (walker.cell !== this.post) return this.goBack(walker, level);
    walker.face(this.heading);
    if (this.nextHeading !== null) return this.wait(this.nextHeading);
    if (isPath(level.map, this.post)) this.patrol(walker, level);
    else this.turnAfter(BEAT.lookTicks, nextView(this.post, this.heading, level));
  }

  private goBack(walker: Walker, level: Level): void {
    const ways = level.errands.waysToward(walker.cell, this.post);
    this.nextHeading = null;
    // Too far from his post, he makes do with where he is. Behind someone, he steps aside.
    if (ways.length === 0) this.post = walker.cell;
    else if (!walker.walk(ways)) walker.walk([turnedRight(walker.facing), OPPOSITE[walker.facing]]);
  }

  private patrol(walker: Walker, level: Level): void {
    const way = wayOnward(this.post, this.heading, level);
    if (way === undefined) return this.turnAfter(BEAT.pauseTicks, OPPOSITE[this.heading]);
    if (!walker.walk([way])) {
      // He keeps his place in a line, and turns back only for someone who does not move on.
      if (++this.heldUpTicks > BEAT.patienceTicks) this.turnAfter(BEAT.warningTicks, OPPOSITE[way]);
      return;
    }
    this.heldUpTicks = 0;
    this.heading = way;
    this.post = level.map.neighbour(this.post, way) ?? this.post;
  }

  private turnAfter(ticks: number, heading: Direction): void {
    this.waitedTicks = 0;
    this.heldUpTicks = 0;
    this.waitTicks = ticks;
    this.nextHeading = heading;
  }

  private wait(nextHeading: Direction): void {
    if (++this.waitedTicks < this.waitTicks) return;
    this.heading = nextHeading;
    this.nextHeading = null;
  }
}

function leadsAlongPath(cell: number, way: Direction, { map }: Level): boolean {
  const next = map.neighbour(cell, way);
  return next !== null && isPath(map, cell) && isPath(map, next);
}

/** Straight on, or else right, or else left. */
function wayOnward(cell: number, heading: Direction, level: Level): Direction | undefined {
  const right = turnedRight(heading);
  return [heading, right, OPPOSITE[right]].find((way) => leadsAlongPath(cell, way, level));
}

function firstWayAlongPath(cell: number, level: Level): Direction | undefined {
  const ways = DIRECTIONS.filter((way) => leadsAlongPath(cell, way, level));
  return ways.find((way) => goesRoundClockwise(cell, way, level)) ?? ways[0];
}

/** Whether the stones lead back to the start, with more turns to the right than to the left. */
function goesRoundClockwise(start: number, firstWay: Direction, level: Level): boolean {
  let [cell, heading, rightTurns] = [start, firstWay, 0];
  for (let step = 0; step < BEAT.longestLoopSteps; step++) {
    cell = level.map.neighbour(cell, heading) ?? cell;
    if (cell === start) return rightTurns > 0;
    const way = wayOnward(cell, heading, level);
    if (way === undefined) return false;
    if (way !== heading) rightTurns += way === turnedRight(heading) ? 1 : -1;
    heading = way;
  }
  return false;
}

function longestView(cell: number, { sight }: Level): Direction {
  const depthOf = (way: Direction): number => sight.lineFrom(cell, way, 8).length;
  return DIRECTIONS.reduce((best, way) => (depthOf(way) > depthOf(best) ? way : best));
}

/** The next way clockwise that shows more than a wall at arm's length. */
export function nextView(cell: number, facing: Direction, { sight }: Level): Direction {
  let way = turnedRight(facing);
  while (way !== facing && sight.lineFrom(cell, way, 2).length < 2) way = turnedRight(way);
  return way;
}
