// What can be built in the middle of a block. None of it reaches a stand's bays.
import type { Vector } from '../../../core/geometry';
import type { Random } from '../../../core/Random';
import type { Box } from '../Body';
import type { FeatureKind, PickupKind } from '../kinds';
import { Island, Roadworks, type Fixture } from '../traffic/fixtures';
import { LANES, laneX } from '../traffic/lanes';
import { FLOOD, FORK, PICKUPS, ROAD, WORKS } from '../tuning';
import { Crossing, CYCLE_TICKS } from './Crossing';

export interface Pickup extends Vector {
  readonly kind: PickupKind;
}

export interface Feature {
  /** How many blocks it takes up; one if absent. */
  readonly blocks?: number;
  readonly fixtures?: readonly Fixture[];
  readonly crossings?: readonly Crossing[];
  readonly floods?: readonly Box[];
  readonly pickups?: readonly Pickup[];
}

/** `y` is the middle of the block. */
export const FEATURES: Readonly<Record<FeatureKind, (y: number, random: Random) => Feature>> = {
  clear: () => ({}),

  trail(y, random) {
    const kind = random.pick(['cash', 'fuel', 'fuel', 'spanner'] as const);
    return { pickups: trail(kind, random.pick(LANES), y, kind === 'spanner' ? 1 : PICKUPS.trail) };
  },

  works(y, random) {
    const lane = random.pick(LANES);
    const length = random.integer(...WORKS.length);
    const lanes = random.chance(WORKS.bothKerbsOdds) ? [0, LANES.length - 1] : [lane];
    return { fixtures: lanes.map((each) => new Roadworks(each, y, length)) };
  },

  crossing: (y, random) => ({ crossings: [new Crossing(y, random.integer(0, CYCLE_TICKS - 1))] }),

  fork(y, random) {
    const middleY = y - ((FORK.blocks - 1) * ROAD.blockPx) / 2;
    const island = new Island(middleY, FORK.blocks * ROAD.blockPx - 2 * FORK.noseClearPx, random.chance(0.5));
    const [left, right] = [random.integer(0, 1), random.integer(2, 3)];
    return {
      blocks: FORK.blocks,
      fixtures: [island],
      pickups: [
        ...trail('cash', island.isCashOnLeft ? left : right, y - PICKUPS.spacingPx, FORK.prizes),
        ...trail('fuel', island.isCashOnLeft ? right : left, y - PICKUPS.spacingPx, FORK.prizes),
      ],
    };
  },

  flood(y, random) {
    const [width, length] = [random.integer(...FLOOD.width), random.integer(...FLOOD.length)];
    const x = random.pick([ROAD.leftKerbX + width / 2, ROAD.middleX, ROAD.rightKerbX - width / 2]);
    return { floods: [{ x, y, width, length }] };
  },
};

function trail(kind: PickupKind, lane: number, middleY: number, count: number): Pickup[] {
  return Array.from({ length: count }, (_, place) => ({
    kind,
    x: laneX(lane),
    y: middleY + (place - (count - 1) / 2) * PICKUPS.spacingPx,
  }));
}
