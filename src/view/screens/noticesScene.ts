import type { Rect, Size } from '../../model/core/geometry';
import type { Notice } from '../../model/records/bridge';
import { INKS, STAGE, SURFACES } from '../theme';
import { Button } from '../widgets/Button';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { inset, narrowed, rect, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import { LEAST_SIDE_ROOM } from './playScene';

/** More news than this would reach down to the side panel. */
export const MOST_SHOWN: Readonly<Record<Notice['tone'], number>> = { problem: 3, news: 2 };

const GAP = 8;
const LINE_HEIGHT = 19;

/** About how wide a character is. A panel is sized by it, and its text shrinks if need be. */
const CHARACTER_WIDTH = 8;
const MARK_WIDTH = 30;

/** Over a menu's heading, and between the buttons that the Main Menu has beside its own. */
const HEADING_AREA = narrowed(strip(STAGE, GAP, STAGE.height), 584);

/** In an area narrower than this, a problem's marks stand above its text. */
const LEAST_BANNER_WIDTH = 320;

/** In play, news keeps to the corner: above the side panel, or under the figures of a field that is there. */
const CORNER = { x: 4, room: 200, belowFigures: 120, width: 112 };

const TEXT = { size: 15, wrap: true, middle: true, shadow: true } as const;

export interface NoticeRoom {
  /** The open screen's own place for them, if it names one. */
  readonly area?: Rect;
  /** While a game is in play. */
  readonly field?: Rect;
}

/** Messages over any screen, one under another. They never take the focus. */
export function noticesScene(
  notices: readonly Notice[],
  { area = HEADING_AREA, field }: NoticeRoom,
  onDismiss: (notice: Notice) => void,
): Scene {
  const problems = notices.filter(({ tone }) => tone === 'problem');
  const news = notices.filter(({ tone }) => tone === 'news');
  const corner = field === undefined ? area : cornerBeside(field);
  let bottom = -Infinity;
  const nextIn = (place: Rect, text: string, marks: Size): Rect => {
    const width = Math.min(place.width, text.length * CHARACTER_WIDTH + marks.width + 24);
    const lines = Math.ceil((text.length * CHARACTER_WIDTH) / (width - marks.width - 20));
    const top = Math.max(place.y, bottom + GAP);
    const panel = narrowed({ ...place, y: top, height: lines * LINE_HEIGHT + marks.height + 20 }, width);
    bottom = top + panel.height;
    return panel;
  };

  const isNarrow = area.width < LEAST_BANNER_WIDTH;
  const marks = isNarrow ? { width: 0, height: MARK_WIDTH } : { width: 2 * MARK_WIDTH, height: 0 };
  const problemWidgets = problems.flatMap((problem, index) => {
    const panel = nextIn(area, problem.text, marks);
    const inner = inset(panel, 8);
    const dismiss = { name: problems.length === 1 ? 'Dismiss' : `Dismiss ${index + 1}`, textSize: 9 };
    const words = inset(strip(inner, marks.height, inner.height - marks.height), marks.width / 2, 0);
    return [
      ground(panel, INKS.warning, field),
      warningMark(strip(inset(panel, 10, 8), 0, 24)),
      new Label(words, problem.text, { ...TEXT, attributes: { role: 'alert' } }),
      new Button(rect(inner.x + inner.width - 24, inner.y, 24, 24), 'x', () => onDismiss(problem), dismiss),
    ];
  });
  // News passes by itself, and has no button that could take a click meant for the game.
  const newsWidgets = news.flatMap(({ text }) => {
    const card = nextIn(corner, text, { width: 0, height: 0 });
    const style = { ...TEXT, align: 'center', attributes: { role: 'status' } } as const;
    return [ground(card, INKS.good, field), new Label(inset(card, 6, 8), text, style)];
  });
  return { widgets: [...problemWidgets, ...newsWidgets] };
}

function cornerBeside(field: Rect): Rect {
  const isFieldInCorner = field.x < LEAST_SIDE_ROOM && field.y < CORNER.room;
  return rect(CORNER.x, isFieldInCorner ? field.y + CORNER.belowFigures : GAP, CORNER.width, 0);
}

/** Over a field, whatever moves there shows through it. */
function ground(area: Rect, edge: string, field: Rect | undefined): Widget {
  const isOverField = field !== undefined && area.x + area.width > field.x && area.y + area.height > field.y;
  return new Panel(area, edge, isOverField ? `${SURFACES.night}80` : SURFACES.panel);
}

function warningMark(area: Rect): Widget {
  return {
    area,
    paint: (painter) => painter.line('!', area, { face: 'arcade', size: 14, colour: INKS.warning }),
  };
}
