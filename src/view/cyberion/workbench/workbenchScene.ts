import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Finding, Workbench } from '../../../model/cyberion/workbench/Workbench';
import { modeTabs, pager, type Action } from '../../screens/parts';
import { colourOf, TOOL_PANEL, toolbarSlot, toolFrame } from '../../screens/workshop/editorFrame';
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

const PAGER_HEIGHT = 34;
const PITCHES = { Findings: 56, Solution: 24 } as const;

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
  readonly window: MapWindow;
}

interface WorkbenchSheet extends WorkbenchPlace {
  readonly page: number;
  /** What the author must do before there is anything to edit. It takes the place of a finding. */
  readonly advice: string | null;
  readonly commands: readonly Action[];
  readonly gestures: WorkbenchGestures;
  readonly hints: readonly Hint[];
}

/** What a page has, above its pager. */
function pageAreaOf({ area }: MapWindow): Rect {
  const inner = inset(area, 10);
  return { ...inner, height: inner.height - PAGER_HEIGHT };
}

export function pagesOf({ bench, tab, stock, window }: WorkbenchPlace): number {
  const area = pageAreaOf(window);
  if (tab === 'Pictures') return pagesOfStock(area, stock);
  if (tab === 'Scenes') return 1;
  const { length } = tab === 'Findings' ? bench.findings : bench.walkthrough;
  return Math.max(1, Math.ceil(length / Math.floor(area.height / PITCHES[tab])));
}

export function workbenchScene(sheet: WorkbenchSheet): Scene {
  const { bench, tab, window, advice, commands, gestures, hints } = sheet;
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
  // A window that has grown may have fewer pages.
  const page = Math.min(sheet.page, pages - 1);
  const foot = narrowed(strip(window.area, window.area.height - 36, 26), 260);
  const focus = tab === 'Scenes' ? GRAPH_KEY : (tabs.find(({ id }) => id === tab)?.name ?? tab);
  return toolFrame({ title: 'Workbench', accent, workArea: window.area, focus, commands, verdict, hints }, [
    ...modeTabs(toolbarSlot(0, 484), tabs, { id: tab }, (id) => gestures.showTab(id as Tab)),
    ...contentOf({ ...sheet, page }),
    ...(pages > 1
      ? pager(foot, 'page', `Page ${page + 1} of ${pages}`, (step) => gestures.turnPage(step))
      : []),
    new Panel(TOOL_PANEL),
    ...trialPanel(sheet),
  ]);
}

function contentOf({ bench, tab, page, stock, window, gestures }: WorkbenchSheet): Widget[] {
  const { graph, chosen, findings, walkthrough } = bench;
  const area = pageAreaOf(window);
  const list = <Row>(
    rows: readonly Row[],
    pitch: number,
    show: (row: Row, line: Rect, index: number) => Widget,
  ): Widget[] => {
    const length = Math.floor(area.height / pitch);
    return rows
      .slice(page * length, (page + 1) * length)
      .map((row, place) => show(row, strip(area, place * pitch, pitch), page * length + place));
  };
  const note = (text: string): Widget =>
    new Label(area, text, { size: 18, colour: INKS.quiet, align: 'center' });
  const panel = new Panel(window.area);
  switch (tab) {
    case 'Scenes':
      return graph === null || chosen === null
        ? [panel, note('The scenes are drawn as soon as the tables can be read.')]
        : [...viewButtons(gestures), new GraphCanvas({ graph, chosen, window }, gestures)];
    case 'Findings':
      return [
        panel,
        ...list(findings, PITCHES.Findings, (finding, line) => findingRow(finding, line, gestures)),
      ];
    case 'Solution':
      if (walkthrough.length === 0) return [panel, note('The checker has found no way to a good ending.')];
      return [
        panel,
        ...list(
          walkthrough,
          PITCHES.Solution,
          (step, line, index) => new Label(inset(line, 8, 0), `${index + 1}. ${step}`, { size: 16 }),
        ),
      ];
    case 'Pictures':
      return [panel, ...stockPictures(area, stock, page, (id) => gestures.showStock(id))];
  }
}

/** One that is about a scene leads to it. */
function findingRow({ severity, text, scene }: Finding, line: Rect, gestures: WorkbenchGestures): Widget {
  const area = { ...line, height: line.height - 6 };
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
