import { add, type Vector } from '../../../model/core/geometry';
import type { LevelReader, LevelSource } from '../../../model/core/levels/LevelReader';
import { secondsToTicks } from '../../../model/core/time';
import { Workbench } from '../../../model/cyberion/workbench/Workbench';
import { cyberionLook } from '../../../view/cyberion/look';
import { GRAPH_KEY, GRAPH_ZOOMS } from '../../../view/cyberion/workbench/GraphCanvas';
import { STOCK_KINDS, type StockKind } from '../../../view/cyberion/workbench/stockPictures';
import {
  pagesOf,
  TABS,
  workbenchScene,
  type Tab,
  type WorkbenchGestures,
} from '../../../view/cyberion/workbench/workbenchScene';
import type { Action } from '../../../view/screens/parts';
import { workAreaIn } from '../../../view/screens/workshop/editorFrame';
import { MapWindow } from '../../../view/screens/workshop/MapWindow';
import type { Scene } from '../../../view/widgets/WidgetLayer';
import type { Press } from '../../input/PressListener';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';
import type { Desk } from '../../workshop/Desk';
import type { EditorExits } from '../../workshop/LevelKit';
import { AdventureWatch } from './AdventureWatch';
import { deskForOpened } from './deskForOpened';

const LOOK_EVERY_TICKS = secondsToTicks(0.5);

/** Stands beside the author's spreadsheet, and shows what its tables come to each time that they are saved. */
export class WorkbenchScreen implements Screen, WorkbenchGestures {
  readonly name = 'workbench';
  readonly bench = new Workbench();
  tab: Tab = 'Scenes';
  stock: StockKind = STOCK_KINDS[0];
  readonly window: MapWindow;
  private page = 0;
  private readonly watch: AdventureWatch;
  /** Until the author zooms, the whole graph is kept in view as it grows. */
  private isZoomed = false;

  private readonly keys: Readonly<Record<string, () => void>> = {
    PageUp: () => this.turnPage(-1),
    PageDown: () => this.turnPage(1),
    Minus: () => this.zoom(-1),
    Equal: () => this.zoom(1),
    ...Object.fromEntries(TABS.map((tab, index) => [`Digit${index + 1}`, () => this.showTab(tab)])),
  };

  private constructor(
    private readonly context: ScreenContext,
    private readonly exits: EditorExits,
    private readonly desk: Desk,
    private readonly reader: LevelReader,
  ) {
    this.watch = new AdventureWatch(desk, reader, this.bench);
    this.window = new MapWindow(
      () => workAreaIn(context.frame.visibleStage),
      () => this.bench.graph?.size ?? { width: 1, height: 1 },
      GRAPH_ZOOMS,
    );
  }

  static async on(
    context: ScreenContext,
    exits: EditorExits,
    desk: Desk,
    reader: LevelReader,
  ): Promise<WorkbenchScreen> {
    const screen = new WorkbenchScreen(context, exits, desk, reader);
    await screen.watch.begin();
    screen.window.fit();
    return screen;
  }

  open(): void {
    const { frame, loop } = this.context;
    let ticks = 0;
    frame.backdrop.showWall(cyberionLook);
    frame.screen.show(() => this.compose());
    loop.start({ tick: () => void (ticks++ % LOOK_EVERY_TICKS === 0 && this.reload()), draw: () => {} });
  }

  back(): void {
    this.exits.leave();
  }

  capture({ code, shortcut }: Press): boolean {
    const command = shortcut === undefined ? this.keys[code] : undefined;
    command?.();
    return command !== undefined;
  }

  takeFile(source: LevelSource): boolean {
    const { context, exits, reader } = this;
    if (reader.claims(source) === 'no') return false;
    const open = async (): Promise<Screen> =>
      WorkbenchScreen.on(context, exits, await deskForOpened(context.desks, source, reader), reader);
    void context.notices.attempt(() => context.screens.unlessLeft(open(), (screen) => exits.show(screen)));
    return true;
  }

  showTab(tab: Tab): void {
    this.tab = tab;
    this.page = 0;
    // Shown anew, so that the focus goes to the view and does not stay on the last one's button.
    this.context.frame.screen.show(() => this.compose());
  }

  showStock(id: string): void {
    this.stock = STOCK_KINDS.find((kind) => kind.id === id) ?? this.stock;
    this.turnTo(0);
  }

  turnPage(step: -1 | 1): void {
    const pages = pagesOf(this);
    this.turnTo((Math.min(this.page, pages - 1) + step + pages) % pages);
  }

  showScene(id: number): void {
    this.bench.choose(id);
    this.tab = 'Scenes';
    this.revealChosen();
    this.context.frame.screen.focus(GRAPH_KEY);
  }

  point(square: Vector): void {
    const node = this.bench.graph?.nodeAt(square);
    if (node !== undefined) this.bench.choose(node.scene.id);
    this.refresh();
  }

  step(offset: Vector): boolean {
    const hasMoved = this.bench.step(offset);
    this.revealChosen();
    return hasMoved;
  }

  scroll(by: Vector): void {
    this.window.scroll(by);
    this.refresh();
  }

  zoom(steps: number): void {
    this.isZoomed = true;
    this.window.zoom(steps, add(this.bench.chosen?.square ?? { x: 0, y: 0 }, { x: 0.5, y: 0.5 }));
    this.refresh();
  }

  toggleCarryingAll(): void {
    this.bench.carriesAll = !this.bench.carriesAll;
    this.refresh();
  }

  playFromChosen(): void {
    this.tryOut('chosen');
  }

  private refresh(): void {
    this.context.frame.screen.refresh();
  }

  private turnTo(page: number): void {
    this.page = page;
    this.refresh();
  }

  private revealChosen(): void {
    if (this.bench.chosen !== null) this.window.reveal(this.bench.chosen.square);
    this.refresh();
  }

  private async reload(): Promise<void> {
    if (!(await this.watch.look())) return;
    if (!this.isZoomed) this.window.fit();
    this.refresh();
  }

  private async saveAs(): Promise<void> {
    if (await this.desk.saveAs(this.desk.pack)) await this.reload();
  }

  private checkFully(): void {
    this.bench.check(true);
    this.showTab('Findings');
  }

  private tryOut(from: 'start' | 'chosen'): void {
    const level = this.bench.trial(from);
    if (level === null) this.showTab('Findings');
    else this.exits.tryOut({ mode: this.reader.mode, level: { ...level, name: this.desk.pack.name } }, this);
  }

  private compose(): Scene {
    const { context, bench, desk, watch, tab, stock, page, window } = this;
    const gone = desk.handle === null ? '' : `${desk.handle.name} is no longer there. `;
    const onlyIf = (isOffered: boolean, action: Action): Action[] => (isOffered ? [action] : []);
    return workbenchScene({
      bench,
      tab,
      stock,
      page,
      window,
      advice: watch.hasFiles
        ? null
        : `${gone}Press Save As to write its tables, then open them in your spreadsheet.`,
      commands: [
        ['Open', () => context.desktop.chooseFile()],
        ['Save As', () => void this.saveAs()],
        ...onlyIf(watch.hasFiles, ['Show Files', () => desk.showFiles()]),
        ...onlyIf(bench.canCheckFurther, ['Check Fully', () => this.checkFully()]),
        ['Play', () => this.tryOut('start')],
        ['Back', () => this.back()],
      ],
      gestures: this,
      hints: [
        ...context.hints.forMenu('Select', 'Back'),
        ...(context.hints.device === 'gamepad'
          ? []
          : [
              context.hints.forCodes('Zoom', 'Minus', 'Equal'),
              context.hints.forCodes('View', 'Digit1', 'Digit2', 'Digit3', 'Digit4'),
            ]),
      ],
    });
  }
}
