import { clamp } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Choice } from '../../../model/cyberion/panels/Choice';
import { CHOICE_ROWS } from '../../../model/cyberion/tuning';
import { Button } from '../../widgets/Button';
import { inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { COLOURS } from '../colours';
import { HERO_HEIGHT, HERO_HOME, TEXT_BOX } from '../layout';
import { HAIRLINE, pager, plate, PROSE, type Send, type Words } from './parts';

const ROW_HEIGHT = 10;
const PADDING = 2;
const LEAST_WIDTH = 62;
/** Text is measured only as it is painted, and shrinks if this has allowed too little. */
const LETTER_WIDTH = 3.4;
/** It hangs over the heads of those who are talking. */
const BOTTOM = HERO_HOME.y - HERO_HEIGHT - 8;

export function choiceWidgets({ entries, cursor }: ReadOnly<Choice>, words: Words, send: Send): Widget[] {
  const page = Math.floor(cursor / CHOICE_ROWS);
  const pageCount = Math.ceil(entries.length / CHOICE_ROWS);
  const shown = entries.slice(page * CHOICE_ROWS, (page + 1) * CHOICE_ROWS);
  const rows = pageCount > 1 ? CHOICE_ROWS + 1 : shown.length;
  const longest = Math.max(
    ...shown.map(({ label }) => label.length + (label.match(/[^\0-\u2dff]/g)?.length ?? 0)),
  );
  const height = rows * ROW_HEIGHT + 2 * PADDING;
  const box = rect(
    TEXT_BOX.x,
    BOTTOM - height,
    clamp(longest * LETTER_WIDTH + 18, LEAST_WIDTH, TEXT_BOX.width),
    height,
  );
  const inner = inset(box, PADDING);

  const buttons = shown.map(({ label, command }, index): Widget => {
    const area = strip(inner, index * ROW_HEIGHT, ROW_HEIGHT);
    const selected = page * CHOICE_ROWS + index === cursor;
    const button = new Button(area, label, () => send(command), {
      selected,
      paint(painter, { hovered }) {
        if (selected) painter.plate(area, COLOURS.line, COLOURS.gold, HAIRLINE);
        else if (hovered) painter.outline(area, COLOURS.slate, HAIRLINE);
        painter.line(label, inset(area, 4, 0), PROSE);
      },
    });
    // Two replies may share their words, and a key must not.
    return { area, element: { ...button.element, key: `choice ${index}` }, paint: button.paint.bind(button) };
  });

  // A page is turned as the arrow keys would turn it: by walking the cursor there.
  const turn = (step: -1 | 1): void => {
    const moves = clamp(page + step, 0, pageCount - 1) * CHOICE_ROWS - cursor;
    for (let moved = 0; moved < Math.abs(moves); moved++) send({ verb: moves < 0 ? 'north' : 'south' });
  };
  const foot = strip(inner, CHOICE_ROWS * ROW_HEIGHT + 1, ROW_HEIGHT - 1);
  return [plate(box, `${COLOURS.abyss}e8`), ...buttons, ...pager(foot, page, pageCount, words, turn)];
}
