import type { Survey } from '../../../model/taxi/editor/Survey';
import { FIELD } from '../../../model/taxi/tuning';
import type { Action } from '../../screens/parts';
import { editorFrame, TOOL_PANEL, toolbarSlot, type Verdict } from '../../screens/workshop/editorFrame';
import { INKS } from '../../theme';
import { Button } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { column, inset, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { taxiMarquee } from '../marquee';
import { inspector } from './inspector';
import { Overview } from './Overview';
import { ROAD_KEY, RoadCanvas } from './RoadCanvas';
import type { RouteGestures, RouteShowing } from './RouteShowing';
import { takings } from './takings';
import { toolButtons } from './toolButtons';
import { clockText, nameOf, placeText } from './words';

const INNER = inset(TOOL_PANEL, 10);
const SCROLL_PX = FIELD.height / 2;

export interface EditorSheet extends RouteShowing {
  /** Its file's name, or else its name on the shelf. */
  readonly title: string;
  readonly gestures: RouteGestures;
  readonly commands: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onDriveFromHere: () => void;
  /** Enter in a number's field. */
  readonly onTyped: () => void;
}

export function editorScene(sheet: EditorSheet): Scene {
  const { title, survey, hand, gestures, commands, hints } = sheet;
  const { accent } = taxiMarquee;
  const frame = {
    title: 'Route Editor',
    accent,
    workArea: sheet.window.workArea(),
    focus: ROAD_KEY,
    commands,
    about: title,
    document: hand.document,
    verdict: verdictOn(survey, gestures),
    hints,
    onTravel: (way: 'undo' | 'redo') => gestures.travel(way),
  };
  return editorFrame(frame, [
    new Button(toolbarSlot(498, 34), '↑', () => gestures.scroll(-SCROLL_PX), { name: 'Scroll up' }),
    new Button(toolbarSlot(536, 34), '↓', () => gestures.scroll(SCROLL_PX), { name: 'Scroll down' }),
    new Button(toolbarSlot(576, 160), 'Drive From Here', sheet.onDriveFromHere, {
      textSize: 9,
      ink: accent,
    }),
    takings(survey.forecast),
    new Overview(sheet, gestures),
    new RoadCanvas(sheet, gestures),
    ...toolPanel(sheet),
  ]);
}

/** The chosen thing's controls come first, so that Tab leads from the road straight to them. */
function toolPanel(sheet: EditorSheet): Widget[] {
  const { survey, hand, gestures } = sheet;
  const { target, cursor, isCarrying } = hand;
  const under = target === null ? '' : `${isCarrying ? 'Holding: ' : ''}${nameOf(survey, target)}`;
  const visitor = (label: string, place: number, way: 1 | -1): Widget =>
    new Button(column(strip(INNER, 113, 25), place, 2, 4), label, () => gestures.visitNext(way), {
      textSize: 8,
    });
  return [
    new Panel(TOOL_PANEL),
    ...inspector(strip(INNER, 146, 246), sheet, gestures, sheet.onTyped),
    ...toolButtons(INNER, hand.tool, (tool) => gestures.chooseTool(tool)),
    visitor('Previous', 0, -1),
    visitor('Next', 1, 1),
    new Label(strip(INNER, 402, 38), `${placeText(survey, cursor.y)}\n${under}`.trim(), {
      size: 14,
      align: 'center',
      colour: INKS.quiet,
      wrap: true,
      attributes: { role: 'status' },
    }),
  ];
}

function verdictOn(survey: Survey, gestures: RouteGestures): Verdict {
  const { cause, handle } = survey.finding ?? {};
  const { win } = survey.forecast;
  const onPress = (): void => gestures.visit(handle);
  if (cause === undefined && win !== null) {
    const text = `Ready to play. A driver who misses nothing wins at about ${clockText(win.frame)}, with a ${win.medal} medal.`;
    return { severity: 'none', text, onPress };
  }
  const spot = handle && survey.spotOf(handle);
  const place = spot === undefined ? '' : ` at ${survey.metresAt(spot.y)} m`;
  return { severity: 'warning', text: `Warning${place}: ${cause}`, onPress };
}
