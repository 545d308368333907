import { FIELD } from '../../../model/cyberion/tuning';
import { Label } from '../../widgets/Label';
import { inset, rect } from '../../widgets/rects';
import type { Scene } from '../../widgets/WidgetLayer';
import { COLOURS } from '../colours';
import { hotspot, softButton } from '../overlay/parts';
import { fill, WHOLE_FIELD, type Fillable } from '../painters/fill';

const COLUMN_X = 212;
const SQUARE_PIXELS = 12;
const SQUARE_PITCH = 18;
const SQUARES_EACH_WAY = 4;

// The arcade face is square, so a line of it is as wide as its size times its letters.
const TITLE = { text: 'CYBERION', size: 18 };
const SUBTITLE = { text: 'the silent planet', size: 6 };
const TITLE_WIDTH = TITLE.text.length * TITLE.size;
const TITLE_AREA = rect((COLUMN_X - TITLE_WIDTH) / 2, 72, TITLE_WIDTH, TITLE.size);
const SUBTITLE_AREA = rect(TITLE_AREA.x + 2, 95, SUBTITLE.text.length * SUBTITLE.size, 8);

/** `progress` runs from 0 to 1. */
export function drawSplash(context: Fillable, progress: number): void {
  fill(context, WHOLE_FIELD, COLOURS.night);
  for (let step = -SQUARES_EACH_WAY; step <= SQUARES_EACH_WAY; step++) {
    const top = (FIELD.height - SQUARE_PIXELS) / 2 + step * SQUARE_PITCH;
    const square = rect(COLUMN_X, top, SQUARE_PIXELS, SQUARE_PIXELS);
    fill(context, square, COLOURS.gold);
    if (step !== 0) fill(context, inset(square, 1), COLOURS.mist);
  }
  const { x, y, width, height } = SUBTITLE_AREA;
  fill(context, rect(x, y + height + 2, Math.round(width * progress), 1), COLOURS.line);
}

interface Splash {
  /** It stays only if the player has thought better of a new game, and then it shows its buttons. */
  readonly hasPlayed: boolean;
  start(): void;
  back(): void;
}

export function splashScene(splash: Splash): Scene {
  const style = { face: 'arcade', colour: COLOURS.paper } as const;
  const start = (): void => splash.start();
  const buttons = splash.hasPlayed
    ? [
        softButton(rect(SUBTITLE_AREA.x, 120, 48, 12), 'Start', '', start),
        softButton(rect(SUBTITLE_AREA.x + 54, 120, 48, 12), 'Back', '', () => splash.back()),
      ]
    : [hotspot(WHOLE_FIELD, 'Start', '', start)];
  return {
    focus: 'Start',
    widgets: [
      new Label(TITLE_AREA, TITLE.text, { ...style, size: TITLE.size, align: 'center', tag: 'h1' }),
      new Label(SUBTITLE_AREA, SUBTITLE.text, { ...style, size: SUBTITLE.size }),
      ...buttons,
    ],
  };
}

export function drawBlink(context: Fillable): void {
  fill(context, WHOLE_FIELD, COLOURS.white);
}
