import { ZERO } from '../../core/geometry';
import { left, Path, right, straight, type Leg } from './Path';

/** A dive from the left of the formation: up and over to the outside, and then the legs. */
function dive(...legs: readonly Leg[]): Path {
  return new Path(ZERO, -90, [straight(3), left(180, 13), ...legs]);
}

/** A dive that ends climbing returns to its place directly. Any other leaves at the bottom. */
export const DIVE_PATHS = {
  swoop: dive(left(58, 40), straight(64), right(84, 66)),
  sting: dive(left(42, 36), straight(74), right(42, 50), straight(20), right(200, 34)),
  weave: dive(left(52, 28), straight(34), right(92, 34), straight(20), left(76, 38), right(30, 60)),
  barrel: dive(left(35, 40), straight(28), left(360, 18), straight(40), right(42, 90)),
  slalom: dive(left(65, 22), straight(20), right(125, 24), left(120, 24), right(115, 24), left(60, 30)),
  corkscrew: dive(left(25, 30), straight(52), left(360, 17), straight(50), right(385, 17)),
  boomerang: dive(straight(128), left(200, 34), straight(40), left(170, 24)),
  /** Ends where a boss can steer to the place for its beam. */
  stalk: dive(left(20, 40)),
  dash: dive(left(30, 40), straight(50), right(36, 120)),
  traverse: dive(straight(30), left(82, 26), straight(104), right(100, 28)),
  march: dive(left(38, 40), straight(64), right(38, 60)),
  /** Straight down and away, for whatever is launched in mid-air. */
  drop: new Path(ZERO, 90, [right(55, 24), left(105, 36), straight(16), right(62, 60)]),
} as const;
