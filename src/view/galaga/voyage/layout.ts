// Where things are on the Voyage's own screens, in the field's pixels.
import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { FIELD } from '../../../model/galaga/tuning';
import type { Offer } from '../../../model/galaga/voyage/Choice';
import { column, rect, strip } from '../../widgets/rects';

const MARGIN_PX = 6;
const WIDE = rect(MARGIN_PX, 0, FIELD.width - 2 * MARGIN_PX, FIELD.height);

export const HEADING_Y = 26;
export const PROMPT_Y = 262;
export const MODULE_DETAILS = strip(WIDE, 140, 76);
export const LOADOUT_Y = 240;
export const ENDING_PICTURE = strip(rect(0, 0, FIELD.width, 0), 16, 168);
export const ENDING_TEXT = strip(WIDE, 206, 48);

/** A module's card, or the panel of a sector. */
export function optionArea({ kind, options }: ReadOnly<Offer>, index: number): Rect {
  const row = kind === 'module' ? strip(WIDE, 48, 84) : strip(WIDE, 186, 68);
  const { x, y, width, height } = column(row, index, options.length, 4);
  return rect(Math.round(x), y, Math.round(width), height);
}
