import type { Rect } from '../../model/core/geometry';
import { INKS, STAGE, SURFACES } from '../theme';
import { Button } from '../widgets/Button';
import { Label } from '../widgets/Label';
import { Panel } from '../widgets/Panel';
import { ProgressBar } from '../widgets/ProgressBar';
import { inset, narrowed, strip } from '../widgets/rects';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import type { Action } from './parts';

const BUTTON_PITCH = 42;

export interface Dialog {
  readonly title: string;
  readonly text?: string;
  readonly accent: string;
  /** For a wait: how much is done, from 0 to 1. */
  readonly progress?: () => number;
  /** The first takes the focus, so it is the one that loses nothing. */
  readonly actions: readonly [Action, ...Action[]];
}

/** A question or a short menu, over a veil that covers the window. */
export function dialogScene({ title, text, accent, progress, actions }: Dialog, window: Rect): Scene {
  const buttonsTop = (text === undefined ? 46 : 112) + (progress === undefined ? 0 : 24);
  const height = buttonsTop + actions.length * BUTTON_PITCH + 32;
  const panel = narrowed(strip(STAGE, (STAGE.height - height) / 2, height), text === undefined ? 300 : 420);
  const inner = inset(panel, 24, 20);
  const veil: Widget = { area: window, paint: (painter) => painter.fill(window, `${SURFACES.night}b0`) };
  const body = { size: 16, colour: INKS.quiet, align: 'center', wrap: true } as const;

  return {
    accent,
    dialogName: title,
    focus: actions[0][0],
    widgets: [
      veil,
      new Panel(panel, accent),
      new Label(strip(inner, 0, 28), title, {
        tag: 'h1',
        face: 'arcade',
        size: 16,
        colour: accent,
        align: 'center',
      }),
      ...(text === undefined ? [] : [new Label(strip(inner, 40, 62), text, body)]),
      ...(progress === undefined
        ? []
        : [new ProgressBar(strip(inner, buttonsTop - 34, 14), title, progress())]),
      ...actions.map(([label, onPress], index) => {
        const area = narrowed(strip(inner, buttonsTop + index * BUTTON_PITCH, 32), 252);
        return new Button(area, label, onPress, { primary: index === 0 });
      }),
    ],
  };
}
