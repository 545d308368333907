import type { Rect } from '../../../model/core/geometry';
import { INKS } from '../../theme';
import { Label } from '../../widgets/Label';
import { inset } from '../../widgets/rects';
import type { Attempt } from './wording';

const COLOURS = { bought: INKS.good, refused: INKS.warning };

/** The line under the shelves, which a screen reader reads out as it changes. */
export function receiptLabel(area: Rect, attempt: Attempt | undefined, text: string): Label {
  return new Label(inset(area, 6, 0), text, {
    size: 10,
    colour: attempt === undefined ? INKS.quiet : COLOURS[attempt.type],
    align: 'center',
    attributes: { role: 'status' },
  });
}
