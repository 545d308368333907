import { centreOf, type Rect } from '../../../model/core/geometry';
import type { Tool } from '../../../model/taxi/editor/Hand';
import { TOOLS } from '../../../model/taxi/editor/tuning';
import { bakePixels } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { INKS } from '../../theme';
import { Button, paintButton } from '../../widgets/Button';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { itemSheet, peopleSheet } from '../sheets';
import { TOOL_NAMES } from './words';

const COLUMNS = 3;
const HEIGHT = 52;

const TONES: Readonly<Record<string, string>> = {
  W: PALETTE.white,
  m: PALETTE.silver,
  s: PALETTE.steel,
  c: PALETTE.cyan,
  p: PALETTE.pink,
  r: PALETTE.magenta,
};

/** For the tools that place nothing which the game has a sprite of. */
const DRAWINGS = {
  move: `
    .....W.....
    ....WWm....
    .....W.....
    .....W.....
    .W...W...W.
    WWWWWWWWWWm
    .m...W...m.
    .....W.....
    .....W.....
    ....Wmm....
    .....m.....`,
  rain: `
    ....WWW....
    ..WWWWWm...
    .WWWWWWmmm.
    WWWWmmmmmms
    Wmmmmmmmsss
    .sssssssss.
    ...........
    ..c..c..c..
    .c..c..c...
    ...c..c..c.
    ..c..c..c..`,
  erase: `
    ...........
    ......pp...
    .....pppp..
    ....pppppr.
    ...Wpppprr.
    ..WWWpprr..
    .WWWWWrr...
    .WWWWmm....
    ..WWmm.....
    ...mm.sssss
    ...........`,
};

const icons = new PictureCache();

export function toolButtons(area: Rect, chosen: Tool, onChoose: (tool: Tool) => void): Widget[] {
  return TOOLS.map((tool, index) => {
    const cell = column(
      strip(area, Math.floor(index / COLUMNS) * (HEIGHT + 4), HEIGHT),
      index % COLUMNS,
      COLUMNS,
      4,
    );
    const selected = tool === chosen;
    return new Button(cell, TOOL_NAMES[tool], () => onChoose(tool), {
      selected,
      paint(painter, state) {
        const { x, y } = centreOf(strip(cell, 4, 28));
        const icon = iconOf(tool);
        const zoom = tool === 'passenger' ? 1 : tool in DRAWINGS ? 2 : 1.4;
        paintButton(painter, cell, '', state, { selected });
        painter.picture(icon, inset(rect(x, y, 0, 0), (-icon.width * zoom) / 2, (-icon.height * zoom) / 2));
        const colour = selected ? state.accent : INKS.bright;
        painter.line(TOOL_NAMES[tool], strip(cell, 32, 14), { size: 13, align: 'center', colour });
      },
    });
  });
}

function iconOf(tool: Tool): ImageBitmap {
  if (tool === 'passenger') return peopleSheet.picture('dancerWave');
  if (tool === 'coin' || tool === 'invincibility') return itemSheet.picture(tool);
  return icons.get(tool, () => {
    const rows = DRAWINGS[tool].trim().split(/\s+/);
    return bakePixels({ width: rows.length, height: rows.length }, (x, y) => TONES[rows[y]?.[x] ?? '']);
  });
}
