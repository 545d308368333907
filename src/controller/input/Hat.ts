import { HAT } from './codes';

/** Clockwise from up. */
const POSITIONS: readonly (readonly number[])[] = [
  [HAT.up],
  [HAT.up, HAT.right],
  [HAT.right],
  [HAT.down, HAT.right],
  [HAT.down],
  [HAT.down, HAT.left],
  [HAT.left],
  [HAT.up, HAT.left],
];

/** A pad with fewer axes has no room for a hat after its sticks. */
const LEAST_AXES_WITH_A_PAIR = 5;

/**
 * Finds the d-pad among the axes of a pad with no standard mapping. On Windows and macOS it is one axis, which goes
 * from -1 to 1 in eight steps and lies beyond that range when let go. On Linux it is the last two, each -1, 0 or 1.
 */
export class Hat {
  private dial: number | null = null;
  private pair: readonly [x: number, y: number] | null;

  constructor(first: readonly number[]) {
    const mayBePair = first.length >= LEAST_AXES_WITH_A_PAIR && first.slice(-2).every((value) => value === 0);
    this.pair = mayBePair ? [first.length - 2, first.length - 1] : null;
  }

  uses(axis: number): boolean {
    return axis === this.dial || this.pair?.includes(axis) === true;
  }

  /** The `HAT` buttons that are down. */
  read(axes: readonly number[]): readonly number[] {
    const beyondRange = axes.findIndex((value) => Math.abs(value) > 1.1);
    if (beyondRange >= 0) this.dial = beyondRange;
    if (this.dial !== null || this.pair?.some((axis) => !Number.isInteger(axes[axis]))) this.pair = null;

    if (this.dial !== null) return POSITIONS[Math.round(((axes[this.dial] ?? NaN) + 1) * 3.5)] ?? [];
    const [x = 0, y = 0] = this.pair?.map((axis) => axes[axis]) ?? [];
    return [
      ...(x === 0 ? [] : [x < 0 ? HAT.left : HAT.right]),
      ...(y === 0 ? [] : [y < 0 ? HAT.up : HAT.down]),
    ];
  }
}
