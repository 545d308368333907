import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Finding, Workbench } from '../../../model/cyberion/workbench/Workbench';
import { modeTabs, pager, type Action } from '../../screens/parts';
import { colourOf, TOOL_PANEL, toolbarSlot, toolFrame, WORK_AREA } from '../../screens/workshop/editorFrame';
import type { MapWindow } from '../../screens/workshop/MapWindow';
import { viewButtons } from '../../screens/workshop/viewButtons';
import { INKS, SURFACES } from '../../theme';
import { Button } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { inset, narrowed, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { cyberionMarquee } from '../marquee';
import { GRAPH_KEY, GraphCanvas, type GraphGestures } from './GraphCanvas';
import { PANEL_INSIDE, scenePanel } from './scenePanel';
import { pagesOfStock, stockPictures, type StockKind } from './stockPictures';

export const TABS = ['Scenes', 'Findings', 'Solution', 'Pictures'] as const;
export type Tab = (typeof TABS)[number];

const INNER = inset(WORK_AREA, 10);
const LIST_HEIGHT = 336;
const FINDINGS_ON_A_PAGE = 6;
const STEPS_ON_A_PAGE = 14;

export interface WorkbenchGestures extends GraphGestures {
  showTab(tab: Tab): void;
  showScene(id: number): void;
  showStock(id: string): void;
  turnPage(step: -1 | 1): void;
  toggleCarryingAll(): void;
}

export interface WorkbenchPlace {
  readonly bench: ReadOnly<Workbench>;
  readonly tab: Tab;
  readonly stock: StockKind;
}

interface WorkbenchSheet extends WorkbenchPlace {
  readonly page: number;
  readonly window: MapWindow;
  /** What the author must do before there is anything to edit. It takes the place of a finding. */
  readonly advice: string | null;
  readonly commands: readonly Action[];
  readonly gestures: WorkbenchGestures;
  readonly hints: readonly Hint[];
}

export function pagesOf({ bench, tab, stock }: WorkbenchPlace): number {
  if (tab === 'Pictures') return pagesOfStock(stock);
  if (tab === 'Scenes') return 1;
  const pages =
    tab === 'Findings'
      ? bench.findings.length / FINDINGS_ON_A_PAGE
      : bench.walkthrough.length / STEPS_ON_A_PAGE;
  return Math.max(1, Math.ceil(pages));
}

export function workbenchScene(sheet: WorkbenchSheet): Scene {
  const { bench, tab, page, advice, commands, gestures, hints } = sheet;
  const { accent } = cyberionMarquee;
  const { findings } = bench;
  const faults = findings.filter(({ severity }) => severity !== 'none').length;
  const tabs = TABS.map((id) => ({ id, name: id === 'Findings' && faults > 0 ? `${id} ${faults}` : id }));
  const first = advice === null ? findings[0] : ({ severity: 'warning', text: advice } as const);
  const verdict = {
    severity: 'none',
    text: '',
    ...first,
    onPress: () => gestures.showTab('Findings'),
  } as const;
  const pages = pagesOf(sheet);
  const foot = narrowed(strip(INNER, INNER.height - 26, 26), 260);
  return {
    accent,
    focus: GRAPH_KEY,
    keepsShape: true,
    widgets: toolFrame({ title: 'Workbench', accent, commands, verdict, hints }, [
      ...modeTabs(toolbarSlot(0, 484), tabs, { id: tab }, (id) => gestures.showTab(id as Tab)),
      ...contentOf(sheet),
      ...(pages > 1
        ? pager(foot, 'page', `Page ${page + 1} of ${pages}`, (step) => gestures.turnPage(step))
        : []),
      new Panel(TOOL_PANEL),
      ...trialPanel(sheet),
    ]),
  };
}

function contentOf({ bench, tab, page, stock, window, gestures }: WorkbenchSheet): Widget[] {
  const { graph, chosen, findings, walkthrough } = bench;
  const pageOf = <Row>(rows: readonly Row[], length: number): Row[] =>
    rows.slice(page * length, (page + 1) * length);
  const panel = new Panel(WORK_AREA);
  switch (tab) {
    case 'Scenes':
      return graph === null || chosen === null
        ? [panel, note('The scenes are drawn as soon as the tables can be read.')]
        : [...viewButtons(gestures), new GraphCanvas({ graph, chosen, window }, gestures)];
    case 'Findings':
      return [
        panel,
        ...pageOf(findings, FINDINGS_ON_A_PAGE).map((finding, row) => findingRow(finding, row, gestures)),
      ];
    case 'Solution':
      if (walkthrough.length === 0) return [panel, note('The checker has found no way to a good ending.')];
      return [
        panel,
        ...pageOf(walkthrough, STEPS_ON_A_PAGE).map((step, row) => {
          const pitch = LIST_HEIGHT / STEPS_ON_A_PAGE;
          const text = `${page * STEPS_ON_A_PAGE + row + 1}. ${step}`;
          return new Label(strip(inset(INNER, 8, 0), row * pitch, pitch), text, { size: 16 });
        }),
      ];
    case 'Pictures':
      return [panel, ...stockPictures(stock, page, (id) => gestures.showStock(id))];
  }
}

function note(text: string): Widget {
  return new Label(INNER, text, { size: 18, colour: INKS.quiet, align: 'center' });
}

/** One that is about a scene leads to it. */
function findingRow({ severity, text, scene }: Finding, row: number, gestures: WorkbenchGestures): Widget {
  const pitch = LIST_HEIGHT / FINDINGS_ON_A_PAGE;
  const area = strip(INNER, row * pitch, pitch - 6);
  const style = { size: 16, colour: colourOf(severity), wrap: true, middle: true };
  if (scene === undefined) return new Label(inset(area, 10, 2), text, style);
  return new Button(area, text, () => gestures.showScene(scene), {
    paint(painter, { focused, hovered }) {
      painter.plate(area, hovered ? SURFACES.hover : SURFACES.control);
      painter.paragraph(text, inset(area, 10, 2), style);
      if (focused) painter.focusRing(area);
    },
  });
}

function trialPanel({ bench: { graph, chosen, carriesAll }, gestures }: WorkbenchSheet): Widget[] {
  if (graph === null || chosen === null) return [];
  return [
    ...scenePanel(graph, chosen),
    new Button(strip(PANEL_INSIDE, 372, 30), 'Carry Everything', () => gestures.toggleCarryingAll(), {
      selected: carriesAll,
      textSize: 9,
    }),
    new Button(strip(PANEL_INSIDE, 410, 30), 'Play from Here', () => gestures.playFromChosen(), {
      textSize: 10,
    }),
  ];
}
