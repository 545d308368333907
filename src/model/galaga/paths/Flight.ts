import { clamp, directionTo, unit, type Vector } from '../../core/geometry';
import { CENTRE_X, type Side } from '../space';
import { FIGHTER } from '../tuning';
import { CHALLENGE_PATHS } from './challengePaths';
import { DIVE_PATHS } from './divePaths';
import { ENTRY_PATHS } from './entryPaths';
import type { Path } from './Path';

const PATHS = { ...ENTRY_PATHS, ...DIVE_PATHS, ...CHALLENGE_PATHS };

export type PathId = keyof typeof PATHS;

/** All that a flight depends on. Fighters that share a course keep their distance from each other. */
export interface Course {
  readonly path: PathId;
  /** Paths are drawn for the left, and mirrored for the right. */
  readonly side: Side;
  readonly pxPerTick: number;
  /** Bends the path: sideways pixels for each pixel flown. */
  readonly drift: number;
}

const AIM_STEP_PX = 4;

/** One fighter's progress along a course. It names its path, so a snapshot holds no curves. */
export class Flight {
  private travelledPx = 0;

  constructor(readonly course: Course) {}

  /** The course that starts at `from` and bends to pass near `target`. */
  static aimed(course: Omit<Course, 'drift'>, from: Vector, target: Vector): Course {
    const path = PATHS[course.path];
    const depthPx = target.y - from.y;
    let reachPx = FIGHTER.driftEaseInPx;
    while (reachPx < path.lengthPx && path.pointAt(reachPx).y < depthPx) reachPx += AIM_STEP_PX;

    const missPx = target.x - (from.x - course.side * path.pointAt(reachPx).x);
    return { ...course, drift: clamp(missPx / reachPx, -FIGHTER.mostDrift, FIGHTER.mostDrift) };
  }

  /** Where a path that is fixed to the field begins. */
  get start(): Vector {
    const { x, y } = this.path.start;
    return { x: CENTRE_X + this.course.side * (CENTRE_X - x), y };
  }

  get isFinished(): boolean {
    return this.travelledPx >= this.path.lengthPx;
  }

  /** Flies one tick, and gives the heading for it. */
  advance(): Vector {
    const { side, pxPerTick, drift } = this.course;
    const from = this.path.pointAt(this.travelledPx);
    this.travelledPx += pxPerTick;
    const along = directionTo(from, this.path.pointAt(this.travelledPx));
    const bend = drift * Math.min(1, this.travelledPx / FIGHTER.driftEaseInPx);
    return unit({ x: bend - side * along.x, y: along.y });
  }

  private get path(): Path {
    return PATHS[this.course.path];
  }
}
