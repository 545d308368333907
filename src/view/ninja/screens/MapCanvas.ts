import type { Rect, Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Brush } from '../../../model/ninja/editor/Brush';
import type { Grid, MapDraft } from '../../../model/ninja/map/MapDraft';
import { OFFSETS } from '../../../model/ninja/tuning';
import { bake, withOpacity } from '../../core/canvas';
import { graphicsResets } from '../../core/graphicsReset';
import { PALETTE } from '../../core/palette';
import { inWholePixels } from '../../placement';
import type { MapWindow } from '../../screens/workshop/MapWindow';
import { paintSurface, surfaceElement } from '../../screens/workshop/surfaceElement';
import { INKS, SURFACES } from '../../theme';
import type { Painter } from '../../widgets/Painter';
import { around, inset, rect } from '../../widgets/rects';
import type { Direction, Widget, WidgetElement, WidgetState } from '../../widgets/Widget';
import { CELL_PX } from '../layout';
import { paintStill } from '../painters/figures';
import type { Scenery } from '../terrain/seasons';
import { overviewOf } from '../terrain/overview';
import { stillOf } from './mapPicture';

/** Below this many stage pixels to a cell, tiles give way to flat colours. */
const SMALLEST_TILE = 12;

export const MAP_KEY = 'Map';

/** What is done to the map, as the canvas reports it. */
export interface MapGestures {
  press(cell: Vector, intent: 'paint' | 'erase'): void;
  point(cell: Vector): void;
  release(): void;
  step(offset: Vector): void;
  confirm(): void;
  scroll(by: Vector): void;
  zoom(steps: number): void;
}

export interface MapShowing {
  readonly draft: ReadOnly<MapDraft>;
  readonly scenery: Scenery;
  readonly brush: ReadOnly<Pick<Brush, 'cursor' | 'stroke' | 'spansBox' | 'selection' | 'patch'>>;
  readonly window: MapWindow;
  /** The cell that the live check complains of. */
  readonly fault: Vector | null;
}

/** Moving the cursor repaints the screen, but need not paint the tiles again. */
let latest:
  { readonly draft: ReadOnly<MapDraft>; readonly key: string; readonly picture: ImageBitmap } | undefined;

/** The editor's map: one control, which takes the mouse and the arrows. */
export class MapCanvas implements Widget {
  readonly area: Rect;
  readonly element: WidgetElement;

  constructor(
    private readonly showing: MapShowing,
    private readonly gestures: MapGestures,
  ) {
    this.area = showing.window.area;
    const { window } = showing;
    this.element = surfaceElement(MAP_KEY, 'Arrows move the cursor, and Space paints.', {
      press: (point, isMainButton) => gestures.press(window.cellAt(point), isMainButton ? 'paint' : 'erase'),
      point: (point) => gestures.point(window.cellAt(point)),
      release: () => gestures.release(),
      wheel: (by, withCtrl) => (withCtrl ? gestures.zoom(-Math.sign(by.y)) : gestures.scroll(by)),
    });
  }

  nudge(direction: Direction): boolean {
    this.gestures.step(OFFSETS[direction]);
    return true;
  }

  confirm(): void {
    this.gestures.confirm();
  }

  paint(painter: Painter, { focused }: WidgetState): void {
    const { brush, fault } = this.showing;
    paintSurface(painter, this.area, focused, () => {
      this.paintMap(painter);
      if (fault !== null) this.frame(painter, boxOf(fault), PALETTE.red);
      if (brush.patch !== null) this.paintPatch(painter, brush.patch);
      const box =
        brush.spansBox && brush.stroke !== null ? boxOf(brush.stroke.from, brush.cursor) : brush.selection;
      if (box !== null) this.frame(painter, box, INKS.gold);
      this.frame(painter, boxOf(brush.cursor), INKS.bright);
    });
  }

  private paintMap(painter: Painter): void {
    const { draft, scenery, window } = this.showing;
    const whole = window.toStage(rect(0, 0, draft.width, draft.height));
    if (window.cellSize < SMALLEST_TILE) {
      // With less than a pixel to a cell, thin walls would vanish unless they are blended.
      painter.context.imageSmoothingEnabled = window.cellSize < 2;
      painter.context.drawImage(overviewOf(draft, 'all'), whole.x, whole.y, whole.width, whole.height);
      return;
    }

    const cells = inWholePixels(window.shown);
    const key = JSON.stringify([cells, graphicsResets()]);
    if (latest?.draft !== draft || latest.key !== key) {
      const pixels = rect(
        cells.x * CELL_PX,
        cells.y * CELL_PX,
        cells.width * CELL_PX,
        cells.height * CELL_PX,
      );
      latest = {
        draft,
        key,
        picture: bake(pixels, (context) => paintStill(context, draft, scenery, pixels)),
      };
    }
    painter.picture(latest.picture, window.toStage(cells));
  }

  /** What would be pasted, seen through, with its corner at the cursor. */
  private paintPatch(painter: Painter, patch: ReadOnly<Grid>): void {
    const { brush, window, scenery } = this.showing;
    const cells = { ...brush.cursor, width: patch.width, height: patch.height };
    withOpacity(painter.context, 0.75, () => painter.picture(stillOf(patch, scenery), window.toStage(cells)));
    this.frame(painter, cells, INKS.gold);
  }

  private frame(painter: Painter, cells: Rect, colour: string): void {
    const area = this.showing.window.toStage(cells);
    painter.outline(inset(area, -4), SURFACES.night, 4);
    painter.outline(inset(area, -3), colour);
  }
}

function boxOf(...corners: Vector[]): Rect {
  return around(corners.map(({ x, y }) => rect(x, y, 1, 1)));
}
