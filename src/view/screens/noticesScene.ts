import type { Notice } from '../../model/records/bridge';
import { INKS, STAGE } from '../theme';
import { Button } from '../widgets/Button';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { inset, narrowed, rect, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';

const WIDTH = 720;
const LINE_HEIGHT = 19;
/** About how many characters fill a line. A panel is sized by this, and its text shrinks if that was too few. */
const LINE_LENGTH = 80;

/** Messages stacked from the top of the window. They never take the focus. */
export function noticesScene(notices: readonly Notice[], onDismiss: (notice: Notice) => void): Scene {
  const widgets: Widget[] = [];
  let top = 8;

  for (const notice of notices) {
    const isProblem = notice.tone === 'problem';
    const lines = Math.ceil(notice.text.length / LINE_LENGTH);
    const width = Math.min(WIDTH, notice.text.length * 8 + 110);
    const panel = narrowed(strip(STAGE, top, lines * LINE_HEIGHT + 20), width);
    const inner = inset(panel, 10);
    const colour = isProblem ? INKS.warning : INKS.good;
    const attributes = { role: isProblem ? 'alert' : 'status' };
    const dismiss = {
      name: notices.length === 1 ? 'Dismiss' : `Dismiss ${notices.indexOf(notice) + 1}`,
      textSize: 9,
    };

    widgets.push(
      new Panel(panel, colour),
      {
        area: inner,
        paint: (painter) => painter.line(isProblem ? '!' : '*', inner, { face: 'arcade', size: 14, colour }),
      },
      new Label(inset(inner, 30, 0), notice.text, { size: 15, wrap: true, attributes }),
      new Button(
        rect(inner.x + inner.width - 22, inner.y - 2, 24, 24),
        'x',
        () => onDismiss(notice),
        dismiss,
      ),
    );
    top += panel.height + 8;
  }
  return { widgets };
}
