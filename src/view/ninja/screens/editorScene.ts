import { scale, type Rect, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Brush, Tool } from '../../../model/ninja/editor/Brush';
import type { Finding } from '../../../model/ninja/map/Finding';
import type { MapDraft } from '../../../model/ninja/map/MapDraft';
import { OFFSETS } from '../../../model/ninja/tuning';
import { PALETTE } from '../../core/palette';
import type { Action } from '../../screens/parts';
import { INKS, STAGE } from '../../theme';
import { Button } from '../../widgets/Button';
import { KeyHints, type Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { MAP_KEY, MapCanvas, type MapGestures } from './MapCanvas';
import { MAP_AREA, type MapWindow } from './MapWindow';
import { paletteButtons, tileName } from './palette';

const SIDE = rect(14, 50, 182, 458);
const TOOLBAR = strip(MAP_AREA, -36, 28);
const STATUS = strip(MAP_AREA, MAP_AREA.height + 7, 25);

const TOOLS: Readonly<Record<Tool, string>> = { pen: 'Pen', box: 'Box', fill: 'Fill' };
const ARROWS = [
  ['left', '←'],
  ['up', '↑'],
  ['down', '↓'],
  ['right', '→'],
] as const;
const SCROLL_PX = 180;

export interface EditorSheet {
  readonly draft: ReadOnly<MapDraft>;
  readonly brush: ReadOnly<Brush>;
  readonly window: MapWindow;
  readonly gestures: MapGestures;
  /** Along the top. `Play` among them stands out. */
  readonly commands: readonly Action[];
  readonly hints: readonly Hint[];
  chooseCode(code: number): void;
  chooseTool(tool: Tool): void;
  undo(): void;
  redo(): void;
  goTo(cell: Vector): void;
}

export function editorScene(sheet: EditorSheet): Scene {
  const { draft, brush, window, gestures, commands } = sheet;
  const { settings, findings } = brush.document;
  const [finding] = findings;
  const fault =
    finding?.cell === undefined
      ? null
      : { x: finding.cell % draft.width, y: Math.floor(finding.cell / draft.width) };
  return {
    accent: PALETTE.pink,
    focus: MAP_KEY,
    widgets: [
      new Label(strip(SIDE, -38, 28), 'Map Editor', {
        tag: 'h1',
        face: 'arcade',
        size: 16,
        colour: PALETTE.pink,
        align: 'center',
        shadow: true,
      }),
      ...commands.map(
        ([label, onPress], index) =>
          new Button(column(strip(MAP_AREA, -74, 30), index, commands.length, 8), label, onPress, {
            primary: label === 'Play',
          }),
      ),
      ...toolbar(sheet),
      new MapCanvas({ draft, scenery: settings, brush, window, fault }, gestures),
      ...sidePanel(sheet),
      verdict(finding, fault, () => sheet.goTo(fault ?? brush.cursor)),
      new KeyHints(strip(inset(STAGE, 14, 0), 514, 22), sheet.hints, 'line'),
    ],
  };
}

function toolbar(sheet: EditorSheet): Widget[] {
  const { draft, brush, gestures } = sheet;
  const { canUndo, canRedo, fileName, hasUnsavedWork } = brush.document;
  const slot = (x: number, width: number): Rect => rect(TOOLBAR.x + x, TOOLBAR.y, width, TOOLBAR.height);
  const inkIf = (isPossible: boolean): { ink: string; textSize: number } => ({
    ink: isPossible ? INKS.bright : INKS.quiet,
    textSize: 9,
  });
  const about = `${fileName} · ${draft.width}×${draft.height}${hasUnsavedWork ? ' · not saved' : ''}`;
  return [
    new Button(slot(0, 68), 'Undo', () => sheet.undo(), inkIf(canUndo)),
    new Button(slot(74, 68), 'Redo', () => sheet.redo(), inkIf(canRedo)),
    new Label(slot(150, 340), about, {
      size: 16,
      align: 'center',
      colour: hasUnsavedWork ? INKS.gold : INKS.bright,
      shadow: true,
    }),
    new Button(slot(498, 34), '-', () => gestures.zoom(-1), { name: 'Zoom out' }),
    new Button(slot(536, 34), '+', () => gestures.zoom(1), { name: 'Zoom in' }),
    ...ARROWS.map(([direction, arrow], index) => {
      const by = scale(OFFSETS[direction], SCROLL_PX);
      return new Button(slot(588 + index * 38, 34), arrow, () => gestures.scroll(by), {
        name: `Scroll ${direction}`,
      });
    }),
  ];
}

function sidePanel(sheet: EditorSheet): Widget[] {
  const { cursor, code, tool, codeAtCursor, document } = sheet.brush;
  const inner = inset(SIDE, 10);
  const prose = { size: 15, align: 'center' } as const;
  const tools = Object.keys(TOOLS) as Tool[];
  return [
    new Panel(SIDE),
    ...tools.map(
      (choice, index) =>
        new Button(
          column(strip(inner, 0, 30), index, tools.length, 4),
          TOOLS[choice],
          () => sheet.chooseTool(choice),
          {
            selected: choice === tool,
            textSize: 9,
          },
        ),
    ),
    new Label(strip(inner, 38, 24), `${tileName(code)} (${code})`, { ...prose, colour: PALETTE.pink }),
    ...paletteButtons(strip(inner, 70, 0), code, document.settings, (choice) => sheet.chooseCode(choice)),
    new Label(
      strip(inner, 380, 44),
      `Row ${cursor.y + 1}, column ${cursor.x + 1}:\n${tileName(codeAtCursor)}`,
      {
        ...prose,
        colour: INKS.quiet,
        wrap: true,
        attributes: { role: 'status' },
      },
    ),
  ];
}

/** The live check. Pressing it brings the cursor to the cell at fault. */
function verdict(finding: Finding | undefined, fault: Vector | null, onPress: () => void): Widget {
  const place = fault === null ? '' : ` at row ${fault.y + 1}, column ${fault.x + 1}`;
  const { lead, colour } =
    finding?.severity === 'error'
      ? { lead: 'Not playable', colour: INKS.warning }
      : { lead: 'Warning', colour: INKS.gold };
  const text = finding === undefined ? 'Ready to play.' : `${lead}${place}: ${finding.cause}`;
  return new Button(STATUS, text, onPress, {
    name: 'Check',
    description: text,
    paint(painter, { focused }) {
      const ink = finding === undefined ? INKS.good : colour;
      new Panel(STATUS, ink).paint(painter);
      painter.line(text, inset(STATUS, 10, 0), { size: 15, colour: ink });
      if (focused) painter.focusRing(STATUS);
    },
  });
}
