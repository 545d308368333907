import type { Rect, Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { SceneGraph, SceneNode } from '../../../model/cyberion/workbench/SceneGraph';
import type { MapWindow } from '../../screens/workshop/MapWindow';
import { paintSurface } from '../../screens/workshop/surfaceElement';
import type { ViewGestures } from '../../screens/workshop/viewButtons';
import type { Painter } from '../../widgets/Painter';
import type { Direction, Widget, WidgetElement, WidgetState } from '../../widgets/Widget';
import { paintGraph } from './paintGraph';

export const GRAPH_KEY = 'Scene graph';

/** Stage pixels to a scene's square. */
export const GRAPH_ZOOMS = [128, 96, 76, 54, 38, 28, 22, 12, 4];

const STEPS: Readonly<Record<Direction, Vector>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export interface GraphGestures extends ViewGestures {
  point(square: Vector): void;
  /** False if no scene lies that way. */
  step(offset: Vector): boolean;
  playFromChosen(): void;
}

export interface GraphShowing {
  readonly graph: ReadOnly<SceneGraph>;
  readonly chosen: ReadOnly<SceneNode>;
  readonly window: MapWindow;
}

/** The scenes and their ways: one control, which takes the mouse and the arrows. */
export class GraphCanvas implements Widget {
  readonly area: Rect;
  readonly element: WidgetElement;

  constructor(
    private readonly showing: GraphShowing,
    private readonly gestures: GraphGestures,
  ) {
    this.area = showing.window.area;
    const squareOf = ({ offsetX, offsetY }: MouseEvent): Vector =>
      showing.window.cellAt({ x: offsetX, y: offsetY });
    this.element = {
      key: GRAPH_KEY,
      tag: 'button',
      attributes: {
        'aria-label': GRAPH_KEY,
        'aria-description': 'Arrows choose a scene, and Enter plays from it.',
      },
      update(element) {
        element.onpointerdown = (event) => {
          element.setPointerCapture(event.pointerId);
          gestures.point(squareOf(event));
        };
        element.onpointermove = ({ buttons, movementX, movementY }) => {
          if (buttons === 0) return;
          const scale = showing.window.area.width / element.getBoundingClientRect().width;
          gestures.scroll({ x: -movementX * scale, y: -movementY * scale });
        };
        element.ondblclick = (event) => {
          if (showing.graph.nodeAt(squareOf(event)) !== undefined) gestures.playFromChosen();
        };
        element.onwheel = ({ ctrlKey, deltaX, deltaY }) =>
          ctrlKey ? gestures.zoom(-Math.sign(deltaY)) : gestures.scroll({ x: deltaX, y: deltaY });
      },
    };
  }

  nudge(direction: Direction): boolean {
    return this.gestures.step(STEPS[direction]);
  }

  confirm(): void {
    this.gestures.playFromChosen();
  }

  paint(painter: Painter, { focused }: WidgetState): void {
    paintSurface(painter, this.area, focused, () => paintGraph(painter, this.showing));
  }
}
