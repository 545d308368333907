import type { Rect } from '../../model/core/geometry';
import type { GameLook } from '../GameLook';
import { INKS, SURFACES } from '../theme';
import { inset, rect, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import { LEAST_SIDE_ROOM, underHud } from './playScene';

const SIZE = { width: 132, height: 42 };

/** How a player stands against a ghost. */
export interface Lead {
  /** Of whoever the ghost is. It may be empty. */
  readonly name: string;
  /** 1 when ahead, -1 when behind, and 0 when level. */
  readonly sign: number;
  /** Such as "120" or "1.5 s". Null once the player is further than the ghost ever got. */
  readonly amount: string | null;
}

/** Beside the field where there is room, and else under the game's own figures, where what moves shows through it. */
export function leadScene(
  lead: Lead,
  look: Pick<GameLook, 'field' | 'hudHeight'>,
  window: Rect,
  field: Rect,
): Scene {
  const room = field.x - window.x;
  const width = room >= LEAST_SIDE_ROOM ? Math.min(SIZE.width, room - 14) : SIZE.width;
  const area =
    room >= LEAST_SIDE_ROOM
      ? rect(window.x + (room - width) / 2, field.y + 40, width, SIZE.height)
      : rect(field.x + 4, underHud({ look, field }) + 4, width, SIZE.height);
  return { widgets: [leadFigure(area, lead, `${SURFACES.night}${room >= LEAST_SIDE_ROOM ? '' : '80'}`)] };
}

export function leadFigure(area: Rect, lead: Lead, ground: string): Widget {
  const { sign, amount } = lead;
  const { figure, caption } = wordsFor(lead);
  const colour = sign > 0 ? INKS.good : sign < 0 ? INKS.warning : INKS.bright;
  return {
    area,
    element: {
      key: 'lead',
      tag: 'p',
      text: `${caption}${sign === 0 || amount === null ? '' : ` by ${amount}`}`,
      attributes: { 'data-testid': 'lead' },
    },
    paint(painter) {
      const inner = inset(area, 6, 3);
      painter.plate(area, ground);
      painter.line(figure, strip(inner, 0, inner.height * 0.55), {
        face: 'arcade',
        size: 13,
        colour,
        align: 'center',
        shadow: true,
      });
      painter.line(caption, strip(inner, inner.height * 0.55, inner.height * 0.45), {
        size: 13,
        colour: INKS.quiet,
        align: 'center',
        shadow: true,
      });
    },
  };
}

function wordsFor({ name, sign, amount }: Lead): { figure: string; caption: string } {
  const ghost = name || 'the ghost';
  if (amount === null) return { figure: 'Ahead', caption: `Past where ${ghost} got` };
  if (sign === 0) return { figure: '=', caption: `Level with ${ghost}` };
  return sign > 0
    ? { figure: `+${amount}`, caption: `Ahead of ${ghost}` }
    : { figure: `-${amount}`, caption: `Behind ${ghost}` };
}
