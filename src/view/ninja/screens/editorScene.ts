import type { Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Brush, Tool } from '../../../model/ninja/editor/Brush';
import type { Axis } from '../../../model/ninja/editor/patches';
import type { Finding } from '../../../model/ninja/map/Finding';
import type { MapDraft } from '../../../model/ninja/map/MapDraft';
import { PALETTE } from '../../core/palette';
import type { Action } from '../../screens/parts';
import { editorFrame, TOOL_PANEL, type Verdict } from '../../screens/workshop/editorFrame';
import type { MapWindow } from '../../screens/workshop/MapWindow';
import { viewButtons } from '../../screens/workshop/viewButtons';
import { INKS } from '../../theme';
import { Button } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { column, inset, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { MAP_KEY, MapCanvas, type MapGestures } from './MapCanvas';
import { paletteButtons, tileName } from './palette';

const INNER = inset(TOOL_PANEL, 10);

const PAINTING_TOOLS = [
  ['pen', 'Pen'],
  ['box', 'Box'],
  ['fill', 'Fill'],
] as const;

/** What the buttons around the map do to it. */
export interface MapTools extends MapGestures {
  chooseCode(code: number): void;
  chooseTool(tool: Tool): void;
  copy(): void;
  cut(): void;
  takeUpCopy(): void;
  mirror(axis: Axis): void;
  travel(way: 'undo' | 'redo'): void;
  goTo(cell: Vector): void;
}

export interface EditorSheet {
  /** Its file's name, or else its name on the shelf. */
  readonly title: string;
  readonly draft: ReadOnly<MapDraft>;
  readonly brush: ReadOnly<Brush>;
  readonly window: MapWindow;
  readonly tools: MapTools;
  readonly commands: readonly Action[];
  readonly hints: readonly Hint[];
}

export function editorScene(sheet: EditorSheet): Scene {
  const { title, draft, brush, window, tools, commands, hints } = sheet;
  const { document } = brush;
  const [finding] = document.findings;
  const fault =
    finding?.cell === undefined
      ? null
      : { x: finding.cell % draft.width, y: Math.floor(finding.cell / draft.width) };
  const frame = {
    title: 'Map Editor',
    accent: PALETTE.pink,
    workArea: window.area,
    focus: MAP_KEY,
    commands,
    about: `${title} · ${draft.width}×${draft.height}`,
    document,
    verdict: { ...verdictOn(finding, fault), onPress: () => tools.goTo(fault ?? brush.cursor) },
    hints,
    onTravel: (way: 'undo' | 'redo') => tools.travel(way),
  };
  return editorFrame(frame, [
    ...viewButtons(tools),
    new MapCanvas({ draft, scenery: document.settings, brush, window, fault }, tools),
    ...toolPanel(sheet),
  ]);
}

function toolPanel({ brush, tools }: EditorSheet): Widget[] {
  const { cursor, code, tool, codeAtCursor, document } = brush;
  const prose = { size: 15, align: 'center' } as const;
  const place = `Row ${cursor.y + 1}, column ${cursor.x + 1}:\n${tileName(codeAtCursor)}`;
  return [
    new Panel(TOOL_PANEL),
    ...PAINTING_TOOLS.map(([choice, label], index) => {
      const area = column(strip(INNER, 0, 28), index, PAINTING_TOOLS.length, 4);
      return new Button(area, label, () => tools.chooseTool(choice), {
        selected: choice === tool,
        textSize: 9,
      });
    }),
    new Label(strip(INNER, 33, 24), tileName(code), { ...prose, colour: PALETTE.pink }),
    ...paletteButtons(strip(INNER, 62, 0), code, document.settings, (choice) => tools.chooseCode(choice)),
    ...selectionButtons(tool, tools),
    new Label(strip(INNER, 398, 40), place, {
      ...prose,
      colour: INKS.quiet,
      wrap: true,
      attributes: { role: 'status' },
    }),
  ];
}

function selectionButtons(tool: Tool, tools: MapTools): Widget[] {
  const buttons: readonly (readonly [...Action, selected?: boolean])[] = [
    ['Select', () => tools.chooseTool('select'), tool === 'select'],
    ['Paste', () => tools.takeUpCopy(), tool === 'paste'],
    ['Copy', () => tools.copy()],
    ['Cut', () => tools.cut()],
    ['Mirror', () => tools.mirror('across')],
    ['Flip', () => tools.mirror('down')],
  ];
  return buttons.map(([label, onPress, selected], index) => {
    const area = column(strip(INNER, 303 + Math.floor(index / 2) * 30, 26), index % 2, 2, 4);
    return new Button(area, label, onPress, { selected, textSize: 9 });
  });
}

function verdictOn(finding: Finding | undefined, fault: Vector | null): Omit<Verdict, 'onPress'> {
  if (finding === undefined) return { severity: 'none', text: 'Ready to play.' };
  const { severity, cause } = finding;
  const place = fault === null ? '' : ` at row ${fault.y + 1}, column ${fault.x + 1}`;
  return { severity, text: `${severity === 'error' ? 'Not playable' : 'Warning'}${place}: ${cause}` };
}
