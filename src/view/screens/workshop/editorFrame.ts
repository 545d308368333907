// What every editor has around its level: the commands, undo, the live check and the hints.
import type { Rect } from '../../../model/core/geometry';
import { INKS, STAGE } from '../../theme';
import { Button } from '../../widgets/Button';
import { KeyHints, type Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Action } from '../parts';

/** Where the level is shown, and the panel of tools beside it. */
export const WORK_AREA = rect(208, 86, 736, 390);
export const TOOL_PANEL = rect(14, 50, 182, 458);

const TOOLBAR = strip(WORK_AREA, -36, 28);
const STATUS = strip(WORK_AREA, WORK_AREA.height + 7, 25);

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
  { title, accent, commands, verdict, hints }: ToolFrame,
  own: readonly Widget[],
): Widget[] {
  const heading = {
    tag: 'h1',
    face: 'arcade',
    size: 16,
    colour: accent,
    align: 'center',
    shadow: true,
  } as const;
  return [
    new Label(strip(TOOL_PANEL, -38, 28), title, heading),
    ...commands.map(
      ([label, onPress], index) =>
        new Button(column(strip(WORK_AREA, -74, 30), index, commands.length, 6), label, onPress, {
          primary: label === 'Play',
          textSize: 10,
        }),
    ),
    ...own,
    verdictLine(verdict),
    new KeyHints(strip(inset(STAGE, 14, 0), 514, 22), hints, 'line'),
  ];
}

/** The same, with Undo and Redo, for a level that is changed in the app. */
export function editorFrame(frame: EditorFrame, own: readonly Widget[]): Widget[] {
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

function verdictLine({ severity, text, onPress }: Verdict): Widget {
  const colour = colourOf(severity);
  return new Button(STATUS, text, onPress, {
    name: 'Check',
    description: text,
    paint(painter, { focused }) {
      new Panel(STATUS, colour).paint(painter);
      painter.line(text, inset(STATUS, 10, 0), { size: 15, colour });
      if (focused) painter.focusRing(STATUS);
    },
  });
}
