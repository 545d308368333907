import { TICKS_PER_SECOND } from '../../model/core/time';
import { PALETTE } from '../core/palette';
import { INKS, STAGE } from '../theme';
import { Button } from '../widgets/Button';
import { KeyHints, type Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import type { Painter } from '../widgets/Painter';
import { Panel } from '../widgets/Panel';
import { inset, narrowed, strip } from '../widgets/rects';
import type { WidgetState } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import { TITLE_SIZE, titlePicture, type TitleLook } from './posters/title';

const SUBTITLE = narrowed(strip(STAGE, 266, 32), 520);
const START = narrowed(strip(STAGE, 330, 60), 240);
const ART_PIXEL = STAGE.height / TITLE_SIZE.height;
/** The picture grows to a tall window by steps, so that resizing does not paint it anew at every pixel. */
const MARGIN_STEP_PX = 30;

/** Tenths of a second. It stutters as a bad tube does, but never more than twice in a second. */
const FLICKER = 'LLLLLLLLLffLLLfffffffLLLLLLLLLLLfffLLLLLLff';

export function titleLookAt(ticks: number): TitleLook {
  return FLICKER[Math.floor((10 * ticks) / TICKS_PER_SECOND) % FLICKER.length] === 'L' ? 'lit' : 'failing';
}

interface TitleCard {
  readonly title: string;
  readonly look: TitleLook;
  readonly subtitle: string;
  /** On the stage. */
  readonly windowHeight: number;
  readonly hints: readonly Hint[];
  readonly onStart: () => void;
  readonly onBack: () => void;
}

export function titleScene({
  title,
  look,
  subtitle,
  windowHeight,
  hints,
  onStart,
  onBack,
}: TitleCard): Scene {
  const sparePx = Math.round((windowHeight - STAGE.height) / 2 / ART_PIXEL);
  const marginPx = MARGIN_STEP_PX * Math.ceil(sparePx / MARGIN_STEP_PX);
  const area = inset(STAGE, 0, -marginPx * ART_PIXEL);
  return {
    accent: PALETTE.lime,
    focus: 'Start',
    keepsShape: true,
    widgets: [
      {
        area,
        element: { key: 'title', tag: 'h1', text: title },
        paint: (painter) => painter.picture(titlePicture(look, marginPx), area),
      },
      new Panel(SUBTITLE),
      new Label(inset(SUBTITLE, 12, 0), subtitle, {
        size: 18,
        colour: INKS.bright,
        align: 'center',
        shadow: true,
      }),
      new Button(START, 'Start', onStart, { paint: paintStart }),
      new Button(narrowed(strip(STAGE, 412, 34), 168), 'Main Menu', onBack),
      new KeyHints(strip(STAGE, 514, 22), hints, 'line'),
    ],
  };
}

/** Yellow, and blue under the pointer. */
function paintStart(painter: Painter, { hovered, focused }: WidgetState): void {
  const [light, face, shade] = hovered
    ? [PALETTE.cyan, PALETTE.blue, PALETTE.cobalt]
    : [PALETTE.cream, PALETTE.gold, PALETTE.orange];
  const inner = inset(START, 3);
  painter.glow(START, face);
  painter.plate(START, face, PALETTE.ink, 3);
  painter.fill(strip(inner, 0, 3), light);
  painter.fill(strip(inner, inner.height - 6, 6), shade);
  painter.line('START', strip(inner, 0, inner.height - 3), {
    face: 'arcade',
    size: 24,
    colour: PALETTE.ink,
    align: 'center',
  });
  if (focused) painter.focusRing(START);
}
