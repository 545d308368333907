// What every editor has around its level: the commands, undo, the live check and the hints.
import type { Rect, Size } from '../../../model/core/geometry';
import { INKS, STAGE } from '../../theme';
import { Button } from '../../widgets/Button';
import { KeyHints, type Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import type { Action } from '../parts';

/** Where the level is shown in a window that is no taller than the stage, and the panel of tools beside it. */
export const LEAST_WORK_AREA = rect(208, 86, 736, 390);
export const TOOL_PANEL = rect(14, 50, 182, 458);

const TOOLBAR = strip(LEAST_WORK_AREA, -36, 28);

/** All the height that a window has to spare goes to the level. */
export function workAreaIn(window: Size): Rect {
  return { ...LEAST_WORK_AREA, height: LEAST_WORK_AREA.height + Math.round(window.height - STAGE.height) };
}

/** What the live check has found first. */
export interface Verdict {
  readonly severity: 'error' | 'warning' | 'none';
  readonly text: string;
  /** Goes to the place at fault. */
  readonly onPress: () => void;
}

export interface ToolFrame {
  /** Such as "Map Editor". */
  readonly title: string;
  readonly accent: string;
  readonly workArea: Rect;
  /** The key of the control that is worked through. */
  readonly focus: string;
  /** Along the top. `Play` among them stands out. */
  readonly commands: readonly Action[];
  readonly verdict: Verdict;
  readonly hints: readonly Hint[];
}

export interface EditorFrame extends ToolFrame {
  /** The level's name, and a figure or two. */
  readonly about: string;
  readonly document: {
    readonly canUndo: boolean;
    readonly canRedo: boolean;
    readonly hasUnsavedWork: boolean;
  };
  readonly onTravel: (way: 'undo' | 'redo') => void;
}

/** A place on the toolbar. An editor's own buttons have it from 498 on. */
export function toolbarSlot(x: number, width: number): Rect {
  return rect(TOOLBAR.x + x, TOOLBAR.y, width, TOOLBAR.height);
}

/** `own` goes between the commands and the check, which is the order that Tab takes. */
export function toolFrame(
  { title, accent, workArea, focus, commands, verdict, hints }: ToolFrame,
  own: readonly Widget[],
): Scene {
  const foot = strip(workArea, workArea.height + 7, 25);
  const heading = {
    tag: 'h1',
    face: 'arcade',
    size: 16,
    colour: accent,
    align: 'center',
    shadow: true,
  } as const;
  const widgets = [
    new Label(strip(TOOL_PANEL, -38, 28), title, heading),
    ...commands.map(
      ([label, onPress], index) =>
        new Button(column(strip(workArea, -74, 30), index, commands.length, 6), label, onPress, {
          primary: label === 'Play',
          textSize: 10,
        }),
    ),
    ...own,
    verdictLine(foot, verdict),
    new KeyHints(strip(inset(STAGE, 14, 0), foot.y + 31, 22), hints, 'line'),
  ];
  return { accent, focus, fillsHeight: true, noticeArea: inset(workArea, 8), widgets };
}

/** The same, with Undo and Redo, for a level that is changed in the app. */
export function editorFrame(frame: EditorFrame, own: readonly Widget[]): Scene {
  const { about, document, onTravel } = frame;
  const inkIf = (isPossible: boolean): { ink: string; textSize: number } => ({
    ink: isPossible ? INKS.bright : INKS.quiet,
    textSize: 9,
  });
  const caption = {
    size: 16,
    align: 'center',
    colour: document.hasUnsavedWork ? INKS.gold : INKS.bright,
    shadow: true,
  } as const;
  return toolFrame(frame, [
    new Button(toolbarSlot(0, 68), 'Undo', () => onTravel('undo'), inkIf(document.canUndo)),
    new Button(toolbarSlot(74, 68), 'Redo', () => onTravel('redo'), inkIf(document.canRedo)),
    new Label(toolbarSlot(150, 340), `${about}${document.hasUnsavedWork ? ' · not saved' : ''}`, caption),
    ...own,
  ]);
}

export function colourOf(severity: Verdict['severity']): string {
  return { error: INKS.warning, warning: INKS.gold, none: INKS.good }[severity];
}

function verdictLine(area: Rect, { severity, text, onPress }: Verdict): Widget {
  const colour = colourOf(severity);
  return new Button(area, text, onPress, {
    name: 'Check',
    description: text,
    paint(painter, { focused }) {
      new Panel(area, colour).paint(painter);
      painter.line(text, inset(area, 10, 0), { size: 15, colour });
      if (focused) painter.focusRing(area);
    },
  });
}
