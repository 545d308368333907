import { rotate } from '../../../model/core/geometry';
import { FIELD } from '../../../model/cyberion/tuning';
import { rect } from '../../widgets/rects';
import type { Scene } from '../../widgets/WidgetLayer';
import { COLOURS } from '../colours';
import { fill, WHOLE_FIELD, type Fillable } from '../painters/fill';

const RING = { squares: 12, radius: 20, side: 4 };
const ORBIT = { radius: 30, side: 6, degreesPerTick: 7 };

/** A square in orbit round a ring of squares. */
export function drawLoading(context: Fillable, ticks: number): void {
  const square = (
    { radius, side }: { radius: number; side: number },
    degrees: number,
    colour: string,
  ): void => {
    const { x, y } = rotate({ x: 0, y: -radius }, degrees);
    const [left, top] = [(FIELD.width - side) / 2 + x, (FIELD.height - side) / 2 + y];
    fill(context, rect(Math.round(left), Math.round(top), side, side), colour);
  };
  fill(context, WHOLE_FIELD, COLOURS.abyss);
  for (let index = 0; index < RING.squares; index++)
    square(RING, (360 * index) / RING.squares, COLOURS.slate);
  square(ORBIT, ticks * ORBIT.degreesPerTick, COLOURS.brass);
}

/** Only a screen reader meets it. */
export function loadingScene(): Scene {
  const element = { key: 'title', tag: 'h1', text: 'Loading' } as const;
  return { widgets: [{ area: rect(0, 0, 1, 1), element, paint: () => {} }] };
}
