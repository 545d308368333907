import { silentContext } from '../../view/testing/withoutCanvas';
import type { Scene } from '../../view/widgets/WidgetLayer';

const widgetsOf = ({ widgets, overField = [] }: Scene) => [...widgets, ...overField];

class FakeLayer {
  scene: Scene = { widgets: [] };
  private compose: (() => Scene) | null = null;

  show(compose: () => Scene) {
    this.compose = compose;
    this.refresh();
  }

  clear() {
    this.compose = null;
    this.refresh();
  }

  focus() {}

  refresh() {
    this.scene = this.compose?.() ?? { widgets: [] };
  }
}

/** A `GameFrame` with no DOM. It composes the real scenes, and lets a test read them and use their controls. */
export class FakeFrame {
  screenName = '';
  readonly screen = new FakeLayer();
  readonly overlay = new FakeLayer();
  readonly captions = new FakeLayer();
  readonly notices = new FakeLayer();
  readonly dialog = new FakeLayer();
  readonly panel = {
    context: silentContext(),
    scoreText: null as string | null,
    paint: (paint) => paint(this.panel.context),
  };
  readonly backdrop = { showWall() {}, showSideArt() {} };
  visibleStage = { x: 0, y: 0, width: 960, height: 540 };
  fieldOnStage = { x: 210, y: 0, width: 540, height: 540 };
  /** Each way that the keys or a pad have moved the focus. */
  readonly moves: string[] = [];

  get noticeRoom() {
    return { area: this.screen.scene.noticeArea };
  }

  get focusedLayer() {
    if ([this.dialog, this.overlay, this.screen].every(({ scene }) => scene.focus === undefined))
      return undefined;
    return {
      move: (direction: string) => this.moves.push(direction),
      leavesField: () => false,
      confirm() {},
    };
  }

  /** All the words on screen. */
  get text() {
    const layers = [this.screen, this.overlay, this.captions, this.dialog, this.notices];
    return layers
      .flatMap(({ scene }) => widgetsOf(scene).flatMap(({ element }) => element?.text ?? []))
      .join('\n');
  }

  /** The controls that can be used now. */
  get controls() {
    const layers = this.dialog.scene.widgets.length > 0 ? [this.dialog] : [this.overlay, this.screen];
    return layers
      .flatMap(({ scene }) => widgetsOf(scene))
      .filter(({ element }) => /button|input/.test(element?.tag ?? ''));
  }

  get labels() {
    return this.controls.map(({ element }) => element!.attributes!['aria-label']);
  }

  control(label: string) {
    const widget = this.controls[this.labels.indexOf(label)];
    if (widget === undefined)
      throw new Error(`${this.screenName} has no "${label}": ${this.labels.join(', ')}`);
    const element: any = { style: {}, addEventListener() {} };
    widget.element!.update!(element);
    return { widget, element };
  }

  beginScreen(name: string) {
    this.screenName = name;
    for (const layer of [this.screen, this.overlay, this.captions, this.dialog]) layer.clear();
  }

  openDialog(compose: () => Scene) {
    this.dialog.show(compose);
  }

  closeDialog() {
    this.dialog.clear();
  }

  refresh() {
    for (const layer of [this.screen, this.overlay, this.captions, this.dialog, this.notices])
      layer.refresh();
  }

  pointerToField = (pointer) => pointer;
  showField() {}
  hideField() {}
  afterButtonPress() {}
}
