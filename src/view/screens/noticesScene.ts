import type { Rect } from '../../model/core/geometry';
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

/** `lineLength` is about how many characters fill a line. A panel is sized by it, and its text shrinks if need be. */
const PROBLEM = { width: 720, lineLength: 80 };

/** News comes during play, so it keeps to the corner: above the side panel, or under the figures of a field that is there. */
const NEWS = { x: 4, room: 200, belowFigures: 120, width: 112, lineLength: 11 };

/** Messages over any screen. They never take the focus. `field` is empty where there is none. */
export function noticesScene(
  notices: readonly Notice[],
  field: Rect,
  onDismiss: (notice: Notice) => void,
): Scene {
  const problems = notices.filter(({ tone }) => tone === 'problem');
  const news = notices.filter(({ tone }) => tone === 'news');
  const isFieldInCorner = field.width > 0 && field.x < LEAST_SIDE_ROOM && field.y < NEWS.room;
  return {
    widgets: [
      ...(isFieldInCorner
        ? newsCards(news, field.y + NEWS.belowFigures, `${SURFACES.night}80`)
        : newsCards(news, GAP, SURFACES.panel)),
      ...problemBanners(problems, onDismiss),
    ],
  };
}

/** News passes by itself, and has no button that could take a click meant for the game. A field shows through its ground. */
function newsCards(news: readonly Notice[], firstTop: number, ground: string): Widget[] {
  let top = firstTop;
  return news.flatMap(({ text }) => {
    const card = rect(NEWS.x, top, NEWS.width, Math.ceil(text.length / NEWS.lineLength) * LINE_HEIGHT + 16);
    top += card.height + GAP;
    const style = { size: 15, wrap: true, align: 'center', attributes: { role: 'status' } } as const;
    return [
      new Panel(card, INKS.good, ground),
      new Label(inset(card, 6, 8), text, { ...style, middle: true }),
    ];
  });
}

function problemBanners(problems: readonly Notice[], onDismiss: (notice: Notice) => void): Widget[] {
  let top = GAP;
  return problems.flatMap((problem, index): Widget[] => {
    const lines = Math.ceil(problem.text.length / PROBLEM.lineLength);
    const width = Math.min(PROBLEM.width, problem.text.length * 8 + 110);
    const panel = narrowed(strip(STAGE, top, lines * LINE_HEIGHT + 20), width);
    const inner = inset(panel, 10);
    const dismiss = { name: problems.length === 1 ? 'Dismiss' : `Dismiss ${index + 1}`, textSize: 9 };
    top += panel.height + GAP;

    return [
      new Panel(panel, INKS.warning),
      {
        area: inner,
        paint: (painter) => painter.line('!', inner, { face: 'arcade', size: 14, colour: INKS.warning }),
      },
      new Label(inset(inner, 30, 0), problem.text, { size: 15, wrap: true, attributes: { role: 'alert' } }),
      new Button(
        rect(inner.x + inner.width - 22, inner.y - 2, 24, 24),
        'x',
        () => onDismiss(problem),
        dismiss,
      ),
    ];
  });
}
