import type { Rect, Vector } from '../../../model/core/geometry';
import type { Handle } from '../../../model/taxi/editor/handles';
import { CLOSE_REACH } from '../../../model/taxi/editor/tuning';
import { blank, newCanvas, withOpacity } from '../../core/canvas';
import { keptUntilReset } from '../../core/graphicsReset';
import { paintSurface, surfaceElement } from '../../screens/workshop/surfaceElement';
import { INKS, SURFACES } from '../../theme';
import type { Painter } from '../../widgets/Painter';
import { inset, rect } from '../../widgets/rects';
import type { Direction, Widget, WidgetElement, WidgetState } from '../../widgets/Widget';
import { SCREEN } from '../layout';
import { drawPlacement, drawRoad } from './drawRoad';
import { paintRoadNotes } from './roadNotes';
import { ROAD_SCALE } from './RoadWindow';
import type { RouteGestures, RouteShowing } from './RouteShowing';

export const ROAD_KEY = 'Road';

const CORNER_ARMS = [
  [9, 2],
  [2, 9],
] as const;

const scratch = keptUntilReset(() => newCanvas(SCREEN));

/** The editor's road, as the game shows it: one control, which takes the mouse and the arrows. */
export class RoadCanvas implements Widget {
  readonly area: Rect;
  readonly element: WidgetElement;

  constructor(
    private readonly showing: RouteShowing,
    private readonly gestures: RouteGestures,
  ) {
    const { window } = showing;
    this.area = window.area;
    this.element = surfaceElement(ROAD_KEY, 'Arrows move the cursor. Space places, picks up and puts down.', {
      press: (point, isMainButton) =>
        gestures.press(window.toRoad(point), CLOSE_REACH, isMainButton ? 'use' : 'erase'),
      point: (point) => gestures.point(window.toRoad(point), CLOSE_REACH),
      release: () => gestures.release(),
      wheel: ({ y }) => gestures.scroll(y * ROAD_SCALE),
    });
  }

  nudge(direction: Direction): boolean {
    this.gestures.step(direction);
    return true;
  }

  confirm(): void {
    this.gestures.confirm();
  }

  paint(painter: Painter, { focused, hovered }: WidgetState): void {
    const { hand, window } = this.showing;
    const showsCursor = (focused || hovered) && !hand.reach.isCoarse;
    paintSurface(painter, this.area, focused, () => {
      this.paintPicture(painter, showsCursor);
      paintRoadNotes(painter, this.showing);
      if (showsCursor) this.bracket(painter, hand.target, hand.tool === 'erase' ? INKS.warning : INKS.bright);
      this.bracket(painter, hand.chosen, hand.isCarrying ? INKS.good : INKS.gold);
      if (showsCursor) paintCross(painter, window.toStage(hand.cursor));
    });
  }

  private paintPicture({ context }: Painter, showsPreview: boolean): void {
    const { survey, hand, window } = this.showing;
    const { area } = this;
    const { preview } = hand;
    const art = blank(scratch(), area);
    drawRoad(art, survey, window.shown);
    if (showsPreview && preview !== null)
      withOpacity(art, 0.55, () => drawPlacement(art, survey, preview, window.top));
    // Near one pixel to a pixel, rows that are dropped or doubled would mangle the shop signs.
    context.imageSmoothingEnabled = context.getTransform().a < 1.5;
    context.drawImage(scratch(), area.x, area.y, area.width, area.height);
  }

  /** Marks something that stands on the road. People and flags rise above their places. */
  private bracket(painter: Painter, handle: Handle | null, colour: string): void {
    const { survey, window } = this.showing;
    const spot = handle === null ? undefined : survey.spotOf(handle);
    if (spot === undefined || spot.x === null) return;
    const { x, y } = window.toStage({ x: spot.x, y: spot.y });
    const lift = survey.placementOf(handle)?.kind === 'passenger' ? 8 : 0;
    paintCorners(painter, inset(rect(x, y - lift, 0, 0), -19, -22), colour);
  }
}

function paintCorners(painter: Painter, box: Rect, colour: string): void {
  for (const [width, height] of CORNER_ARMS) {
    for (const x of [box.x, box.x + box.width - width])
      for (const y of [box.y, box.y + box.height - height]) painter.fill(rect(x, y, width, height), colour);
  }
}

function paintCross(painter: Painter, { x, y }: Vector): void {
  const arms = [rect(x - 6, y - 1, 12, 2), rect(x - 1, y - 6, 2, 12)];
  for (const arm of arms) painter.fill(inset(arm, -1), SURFACES.night);
  for (const arm of arms) painter.fill(arm, INKS.bright);
}
