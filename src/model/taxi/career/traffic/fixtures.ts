// Obstacles that stand still.
import { FORK, ROAD, WORKS } from '../tuning';
import { laneBit, laneX, type Claim } from './lanes';
import { Obstacle } from './Obstacle';

export type Fixture = Roadworks | Island;

/** A fenced-off trench that closes a lane. */
export class Roadworks extends Obstacle {
  constructor(
    private readonly lane: number,
    y: number,
    length: number,
  ) {
    super({ x: laneX(lane), y, width: WORKS.width, length });
  }

  get kind(): 'works' {
    return 'works';
  }

  override get isHeavy(): boolean {
    return true;
  }

  override get lanes(): number {
    return laneBit(this.lane);
  }

  /** Its lane is signed as closed well before it. */
  override get claim(): Claim {
    const { x, y, width, length, lanes, speed } = this;
    return { x, y: y + WORKS.approachPx / 2, width, length: length + WORKS.approachPx, lanes, speed };
  }
}

/** The hedge between the two branches of a fork. */
export class Island extends Obstacle {
  /** Running beside a hedge is no feat. */
  override isSpent = true;

  constructor(
    y: number,
    length: number,
    /** Which branch has the cash; the other has boost. */
    readonly isCashOnLeft: boolean,
  ) {
    super({ x: ROAD.middleX, y, width: FORK.width, length });
  }

  get kind(): 'island' {
    return 'island';
  }

  override get isHeavy(): boolean {
    return true;
  }
}
