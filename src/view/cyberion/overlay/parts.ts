// The few kinds of control that Cyberion lays over its picture, in its own colours.
import { clamp, type Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Command } from '../../../model/cyberion/CyberionInput';
import type { Settings } from '../../../model/cyberion/story/Settings';
import { FIELD } from '../../../model/cyberion/tuning';
import { Button } from '../../widgets/Button';
import { Label } from '../../widgets/Label';
import type { Painter, TextStyle } from '../../widgets/Painter';
import { inset, rect } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { COLOURS } from '../colours';
import { SCENE_ROW } from '../layout';

export type Words = ReadOnly<Settings>;

export type Send = (command: Command) => void;

export const PROSE: TextStyle = { size: 6.6, colour: COLOURS.paper };
export const HEADING: TextStyle = { size: 6.6, colour: COLOURS.gold };
export const ASIDE: TextStyle = { size: 5.6, colour: COLOURS.mist };
export const HAIRLINE = 0.5;

const CAPTION_WIDTH = 72;

/** Hebrew, Arabic and their neighbours, as the first letter of a text. */
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u;

export function plate(area: Rect, colour: string = COLOURS.night): Widget {
  return { area, paint: (painter) => painter.plate(area, colour, COLOURS.line, HAIRLINE) };
}

/** An author's words, wrapped, and set from the right if their script runs that way. */
export function paintProse(painter: Painter, text: string, area: Rect, style: TextStyle): void {
  const isMirrored = RIGHT_TO_LEFT.test(text);
  painter.context.direction = isMirrored ? 'rtl' : 'ltr';
  painter.paragraph(text, area, { ...style, align: isMirrored ? 'right' : 'left' });
  painter.context.direction = 'ltr';
}

export function prose(
  area: Rect,
  text: string,
  style: TextStyle,
  attributes?: Record<string, string>,
): Widget {
  const { element } = new Label(area, text, { ...style, attributes });
  return { area, element, paint: (painter) => paintProse(painter, text, area, style) };
}

/** `key` is what presses it from the keyboard or the gamepad. */
export function softButton(
  area: Rect,
  label: string,
  key: string,
  onPress: () => void,
  name = label,
): Widget {
  return new Button(area, label, onPress, {
    name,
    paint(painter, { hovered, focused }) {
      const isLit = hovered || focused;
      painter.plate(
        area,
        isLit ? COLOURS.line : COLOURS.abyss,
        isLit ? COLOURS.gold : COLOURS.slate,
        HAIRLINE,
      );
      const keyWidth = key === '' ? 0 : Math.min(16, painter.widthOf(key, ASIDE) + 4);
      const cap = rect(area.x + 2, area.y + 1.5, keyWidth, area.height - 3);
      if (key !== '') {
        painter.plate(cap, COLOURS.gold, COLOURS.gold, HAIRLINE);
        painter.line(key, inset(cap, 0.5, 0), { ...ASIDE, colour: COLOURS.abyss, align: 'center' });
      }
      const room = rect(cap.x + keyWidth + 1, area.y, area.width - keyWidth - 5, area.height);
      painter.line(label, room, { ...PROSE, size: 6.2, align: 'center' });
    },
  });
}

/** Something in the picture that can be clicked. It shows only under the pointer, with its caption. */
export function hotspot(area: Rect, name: string, caption: string, onPress: () => void): Widget {
  const { element } = new Button(area, name, onPress);
  return {
    area,
    // Two things may share a name, and a key must not.
    element: { ...element, key: `${name} ${area.x},${area.y}` },
    paint(painter, { hovered }) {
      if (!hovered || caption === '') return;
      const width = Math.min(CAPTION_WIDTH, painter.widthOf(caption, ASIDE) + 5);
      const left = clamp(area.x + (area.width - width) / 2, 2, FIELD.width - 2 - width);
      const tag = rect(left, area.y < SCENE_ROW.top ? area.y + area.height : area.y - 9, width, 8.5);
      painter.plate(tag, COLOURS.abyss, COLOURS.gold, HAIRLINE);
      painter.line(caption, inset(tag, 1.5, 0), { ...ASIDE, colour: COLOURS.paper, align: 'center' });
    },
    extent: { ...area, x: 0, width: FIELD.width },
  };
}

/** Two arrows around "2/5", at the right end of `row`. There are none for a single page. */
export function pager(
  row: Rect,
  page: number,
  pageCount: number,
  words: Words,
  onTurn: (step: -1 | 1) => void,
): Widget[] {
  if (pageCount === 1) return [];
  const right = row.x + row.width;
  const arrow = (x: number, step: -1 | 1): Widget =>
    softButton(
      rect(x, row.y, 11, row.height),
      step < 0 ? '<' : '>',
      '',
      () => onTurn(step),
      words.say(step < 0 ? 'previousPage' : 'followingPage'),
    );
  const count = new Label(rect(right - 35, row.y, 24, row.height), `${page + 1}/${pageCount}`, {
    ...ASIDE,
    align: 'center',
  });
  return [arrow(right - 46, -1), count, arrow(right - 11, 1)];
}
