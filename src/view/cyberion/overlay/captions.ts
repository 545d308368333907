// Words that lie on the picture for a while, in whatever script the adventure is written in.
import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Adventure } from '../../../model/cyberion/story/Adventure';
import { Label } from '../../widgets/Label';
import type { TextStyle } from '../../widgets/Painter';
import { inset, narrowed, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import { COLOURS } from '../colours';
import { ASIDE, HAIRLINE } from './parts';

const REGION: Rect = rect(30, 29, 180, 15);
const TITLE: Rect = rect(10, 22, 220, 24);
const BIG_WORD: Rect = rect(20, 66, 200, 48);
/** Clear of the Pause button, which lies over the field in a 4:3 window. */
const NOTICE: Rect = rect(140, 17, 90, 9);

export function regionTitle(region: string): Widget {
  return banner(REGION, region, { size: 10, colour: COLOURS.gold }, 'p');
}

export function storyTitle({ title, settings }: ReadOnly<Adventure>): Widget[] {
  const { author } = settings;
  const credit = rect(TITLE.x, TITLE.y + TITLE.height + 2, TITLE.width, 10);
  const style = { size: 7, colour: COLOURS.paper, align: 'center', shadow: true } as const;
  return [
    banner(TITLE, title, { size: 16, colour: COLOURS.gold }, 'h1'),
    ...(author === '' ? [] : [new Label(credit, settings.say('by', { author }), style)]),
  ];
}

/** In place of one that the pixel font would draw, since that font has only Latin capitals. */
export function bigWord(word: string, size: number): Widget {
  return new Label(BIG_WORD, word, { size, colour: COLOURS.paper, align: 'center', shadow: true });
}

/** Small tags under the hero's figures. */
export function notices(texts: readonly { text: string; colour: string }[]): Widget[] {
  return texts.map(({ text, colour }, index) => {
    const area = { ...NOTICE, y: NOTICE.y + index * (NOTICE.height + 1) };
    return {
      area,
      element: { key: `notice ${index}`, tag: 'p', text },
      paint(painter) {
        const width = Math.min(area.width, painter.widthOf(text, ASIDE) + 8);
        const tag = rect(area.x + area.width - width, area.y, width, area.height);
        painter.plate(tag, `${COLOURS.abyss}e0`, colour, HAIRLINE);
        painter.line(text, inset(tag, 2, 0), { ...ASIDE, colour, align: 'center' });
      },
    };
  });
}

function banner(area: Rect, text: string, style: TextStyle, tag: 'p' | 'h1'): Widget {
  return {
    area,
    element: { key: `banner ${tag}`, tag, text },
    paint(painter) {
      const band = narrowed(area, Math.min(area.width, painter.widthOf(text, style) + 28));
      painter.fill(band, `${COLOURS.abyss}b0`);
      for (const top of [0, band.height - HAIRLINE]) painter.fill(strip(band, top, HAIRLINE), COLOURS.brass);
      painter.line(text, inset(band, 4, 0), { ...style, align: 'center' });
    },
  };
}
