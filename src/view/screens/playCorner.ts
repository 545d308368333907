import type { Rect, Size, Vector } from '../../model/core/geometry';
import { INKS, SURFACES } from '../theme';
import { column, inset, rect } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';

const BUTTON_SIDE = 36;
const WORD_WIDTH = 60;
export const CORNER_SIZE: Size = { width: WORD_WIDTH + BUTTON_SIDE, height: BUTTON_SIDE };

/** It may lie over the playfield, so whatever moves there must show through. */
const GROUND = `${SURFACES.night}b3`;

interface Corner {
  readonly isAssisted: boolean;
  readonly onPause: () => void;
}

/** What the shell shows in every run, whatever the window's shape: a way to pause, and whether it is assisted. */
export function playCorner({ x, y }: Vector, { isAssisted, onPause }: Corner): Widget[] {
  const button = pauseButton(rect(x + WORD_WIDTH, y, BUTTON_SIDE, BUTTON_SIDE), onPause);
  return isAssisted ? [assistedMark(rect(x + 1, y + 8, WORD_WIDTH + 2, 20)), button] : [button];
}

/** For a mouse or a finger. Keys and pads have their own way to pause, so Tab passes it by. */
function pauseButton(area: Rect, onPause: () => void): Widget {
  return {
    area,
    element: {
      key: 'Pause',
      tag: 'button',
      attributes: { 'aria-label': 'Pause', tabindex: '-1' },
      update: (element) => (element.onclick = () => onPause()),
    },
    paint(painter, { hovered, accent }) {
      painter.plate(inset(area, 5), GROUND);
      for (const bar of [0, 1])
        painter.fill(column(inset(area, 12), bar, 2, 4), hovered ? accent : `${INKS.bright}cc`);
    },
  };
}

function assistedMark(area: Rect): Widget {
  const text = 'Assisted';
  return {
    area,
    element: { key: text, tag: 'p', text },
    paint(painter) {
      painter.plate(area, GROUND);
      painter.line(text, inset(area, 3, 0), { size: 14, colour: INKS.gold, align: 'center', shadow: true });
    },
  };
}
