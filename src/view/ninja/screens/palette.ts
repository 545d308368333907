import type { Rect } from '../../../model/core/geometry';
import { LAST_NIGHT_CODE, NIGHT_CODE } from '../../../model/ninja/stealth/tuning';
import { CODE, DECORATION_COUNT, LAST_CODE } from '../../../model/ninja/tuning';
import { bake } from '../../core/canvas';
import { PictureCache } from '../../core/PictureCache';
import { EDGE } from '../../theme';
import { Button } from '../../widgets/Button';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { CELL_PX } from '../layout';
import { paintStill } from '../painters/figures';
import { DECORATIONS } from '../terrain/decorations';
import type { Scenery } from '../terrain/seasons';

const NAMES: Readonly<Record<number, string>> = {
  [CODE.floor]: 'Floor',
  [CODE.hedge]: 'Hedge',
  [CODE.stone]: 'Stone wall',
  [CODE.house]: 'House',
  [CODE.moat]: 'Moat',
  [CODE.player]: 'Player',
  [CODE.monster]: 'Monster',
  [CODE.target]: 'Target',
  [CODE.wallMovingAcross]: 'Wall moving across',
  [CODE.wallMovingDown]: 'Wall moving down',
  [CODE.monsterSpawn]: 'Monster gate',
  [CODE.targetSpawn]: 'Target basket',
  [CODE.smokeBomb]: 'Smoke bomb',
  [NIGHT_CODE.fox]: 'Fox',
  [NIGHT_CODE.ox]: 'Ox',
  [NIGHT_CODE.hare]: 'Hare',
  [NIGHT_CODE.sleeper]: 'Sleeper',
  [NIGHT_CODE.drummer]: 'Drummer',
  [NIGHT_CODE.log]: 'Log',
  [NIGHT_CODE.scroll]: 'Scroll',
  [NIGHT_CODE.rival]: 'Yoru, racing',
  [NIGHT_CODE.duellist]: 'Yoru, duelling',
};

const codesFrom = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

/** Walls and characters come before decorations, as a map's maker needs them. */
export const PALETTE_CODES = [
  ...codesFrom(CODE.hedge, LAST_CODE - CODE.hedge + 1),
  ...codesFrom(CODE.floor, DECORATION_COUNT + 1),
  ...codesFrom(LAST_CODE + 1, LAST_NIGHT_CODE - LAST_CODE),
];

const COLUMNS = 5;
const GAP = 3;

export function tileName(code: number): string {
  const words = (DECORATIONS[code] ?? '').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return NAMES[code] ?? words.charAt(0).toUpperCase() + words.slice(1);
}

const swatches = new PictureCache();

export function paletteButtons(
  area: Rect,
  chosen: number,
  scenery: Scenery,
  onChoose: (code: number) => void,
): Widget[] {
  const side = column(area, 0, COLUMNS, GAP).width;
  return PALETTE_CODES.map((code, index) => {
    const cell = column(
      strip(area, Math.floor(index / COLUMNS) * (side + GAP), side),
      index % COLUMNS,
      COLUMNS,
      GAP,
    );
    return new Button(cell, tileName(code), () => onChoose(code), {
      selected: code === chosen,
      description: `Code ${code}`,
      paint(painter, { focused, hovered, accent }) {
        const isLit = code === chosen || hovered;
        painter.plate(inset(cell, code === chosen ? -2 : 0), isLit ? accent : EDGE);
        painter.picture(
          swatches.get(`${code} ${scenery.season} ${scenery.sight}`, () => bakeSwatch(code, scenery)),
          inset(cell, 2),
        );
        if (focused) painter.focusRing(cell);
      },
    });
  });
}

/** The middle of a small lawn, with enough around it for a head to fit. */
function bakeSwatch(code: number, scenery: Scenery): ImageBitmap {
  const codes = new Int8Array(9).fill(CODE.floor);
  codes[4] = code;
  const isTall = (code >= CODE.player && code <= CODE.target) || code > LAST_CODE;
  const area = rect(CELL_PX - 2, CELL_PX - (isTall ? 5 : 2), CELL_PX + 4, CELL_PX + 4);
  return bake(area, (context) => paintStill(context, { width: 3, height: 3, codes }, scenery, area));
}
