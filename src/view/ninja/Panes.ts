import { subtract, type Vector } from '../../model/core/geometry';
import type { NonEmpty } from '../../model/core/NonEmpty';
import type { ReadOnly } from '../../model/core/ReadOnly';
import type { NinjaWorld } from '../../model/ninja/NinjaWorld';
import { Camera } from './Camera';

/** The line that parts two panes, on the field. */
export interface Divider {
  readonly middle: Vector;
  /** Square to the line, from the first player's pane into the second's. One pixel long. */
  readonly across: Vector;
}

/**
 * The view on one frame: one picture while every player's camera is in the same place, and otherwise a pane each, parted
 * halfway between the two. The cameras leave each other gradually, so the picture tears open and closes without a jump.
 */
export class Panes {
  readonly cameras: NonEmpty<Camera>;
  readonly divider: Divider | null;
  /** Where each player is on the field, by seat. */
  readonly places: readonly Vector[];

  constructor(world: ReadOnly<NinjaWorld>, blend = 1) {
    const first = new Camera(world, blend);
    const second = world.match === null ? null : new Camera(world, blend, 1);
    this.places = (second === null ? [first] : [first, second]).map((camera) => camera.toField(camera.focus));
    const isShared = second === null || (first.x === second.x && first.y === second.y);
    this.cameras = isShared ? [first] : [first, second];
    this.divider = isShared ? null : dividerBetween(first.toField(first.focus), second.toField(second.focus));
  }

  /** Whether the middle of a cell can be seen in either pane. */
  shows(cell: number): boolean {
    const { cameras, divider } = this;
    return cameras.some((camera, pane) => {
      if (!camera.shows(cell, 0)) return false;
      if (divider === null) return true;
      const { x, y } = subtract(camera.toField(camera.middleOf(cell)), divider.middle);
      return x * divider.across.x + y * divider.across.y > 0 === (pane === 1);
    });
  }
}

function dividerBetween(first: Vector, second: Vector): Divider {
  const gap = subtract(second, first);
  const length = Math.hypot(gap.x, gap.y);
  return {
    middle: { x: first.x + gap.x / 2, y: first.y + gap.y / 2 },
    across: { x: gap.x / length, y: gap.y / length },
  };
}
