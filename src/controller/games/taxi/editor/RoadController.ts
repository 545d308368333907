import type { Rect, Vector } from '../../../../model/core/geometry';
import { oppositeX, withEntryChanged } from '../../../../model/taxi/editor/edits';
import { Hand, type Tool } from '../../../../model/taxi/editor/Hand';
import { TAXI_HANDLE, type Handle, type Reach } from '../../../../model/taxi/editor/handles';
import type { PropertyName } from '../../../../model/taxi/editor/properties';
import type { RouteDocument } from '../../../../model/taxi/editor/RouteDocument';
import type { RouteDraft } from '../../../../model/taxi/editor/RouteDraft';
import { CURSOR_STOPS_X, PX_PER_METRE, TOOLS } from '../../../../model/taxi/editor/tuning';
import type { Booking } from '../../../../model/taxi/routes/Route';
import { ROAD, TRIP } from '../../../../model/taxi/tuning';
import { RoadWindow } from '../../../../view/taxi/editor/RoadWindow';
import type { RouteGestures } from '../../../../view/taxi/editor/RouteShowing';
import type { Direction } from '../../../../view/widgets/Widget';
import type { EditingSession } from '../../../workshop/EditingSession';
import type { Workpiece } from '../../../workshop/LevelEditor';

const STEP_METRES = { fine: 1, usual: 5, leap: 100 };

/** The keys keep the cursor this far inside the road's window, so that there is road to see around it. */
const KEY_MARGIN_PX = 168;

/** What a held mouse button is doing. `pan` holds the road by a place on it. */
type Drag = { readonly kind: 'carry' | 'seek' } | { readonly kind: 'pan'; readonly y: number };

/** Turns what the mouse and the keys do on one route into moves of its hand, and keeps the cursor in view. */
export class RoadController implements RouteGestures, Workpiece {
  readonly hand: Hand;
  readonly window: RoadWindow;
  isShiftDown = false;
  private drag: Drag | null = null;

  constructor(
    private readonly session: EditingSession<RouteDocument>,
    workArea: () => Rect,
  ) {
    this.hand = new Hand(session.document);
    this.window = new RoadWindow(workArea, () => this.hand.extent, this.draft.taxi.y);
  }

  private get draft(): RouteDraft {
    return this.session.document.draft;
  }

  press(point: Vector, reach: Reach, intent: 'use' | 'erase' | 'seek'): void {
    const { hand, window } = this;
    this.session.change(() => {
      // What the keys have picked up, a click puts down.
      if (hand.isCarrying) return hand.up();
      hand.moveTo(point, reach);
      if (intent === 'erase') return hand.remove(hand.target);
      if (intent === 'use') hand.down();
      if (reach.isCoarse) window.centreOn(hand.cursor.y);
      if (hand.isCarrying) this.drag = { kind: 'carry' };
      else this.drag = reach.isCoarse ? { kind: 'seek' } : { kind: 'pan', y: point.y };
    });
  }

  point(point: Vector, reach: Reach): void {
    const { hand, window, drag } = this;
    // A nudge of the mouse must not snatch what the keys are carrying.
    if (drag === null && hand.isCarrying) return;
    this.changeQuietly(() => {
      if (drag?.kind === 'pan') return window.scrollBy(drag.y - point.y);
      hand.moveTo(point, reach);
      if (drag === null) return;
      if (reach.isCoarse) window.centreOn(hand.cursor.y);
      else window.reveal(hand.cursor.y, 0);
    });
  }

  release(): void {
    if (this.drag === null) return;
    this.drag = null;
    this.changeQuietly(() => this.hand.up());
  }

  /** A fare stands only at a kerb, so with one in hand a step sideways crosses the road. */
  step(direction: Direction): void {
    const { cursor, tool, isCarrying, chosenPlacement } = this.hand;
    if (direction === 'up' || direction === 'down') {
      const metres = this.isShiftDown ? STEP_METRES.fine : STEP_METRES.usual;
      return this.moveAlong(direction === 'up' ? metres : -metres);
    }
    const isForFares = isCarrying ? chosenPlacement?.kind === 'passenger' : tool === 'passenger';
    const next =
      direction === 'left'
        ? CURSOR_STOPS_X.findLast((x) => x < cursor.x)
        : CURSOR_STOPS_X.find((x) => x > cursor.x);
    this.goTo({ x: isForFares ? ROAD.standsX[direction] : (next ?? cursor.x), y: cursor.y });
  }

  leap(way: 1 | -1): void {
    this.moveAlong(way * STEP_METRES.leap);
  }

  /** Something new is put down at once. Anything else takes two presses, to pick it up and to put it down. */
  confirm(): void {
    const { hand } = this;
    this.session.change(() => {
      if (hand.isCarrying) return hand.up();
      hand.moveTo(hand.cursor);
      const isNew = hand.target === null;
      hand.down();
      if (isNew) hand.up();
    });
  }

  /** The cursor keeps its place in the window. */
  scroll(px: number): void {
    const { hand, window } = this;
    this.changeQuietly(() => {
      const before = window.top;
      window.scrollBy(px);
      if (!hand.reach.isCoarse) hand.moveTo({ x: hand.cursor.x, y: hand.cursor.y + window.top - before });
    });
  }

  /** It lets go of what is chosen, to make room for the tool's advice. */
  chooseTool(tool: Tool): void {
    this.session.change(() => {
      this.hand.up();
      this.hand.choose(null);
      this.hand.tool = tool;
    });
  }

  nextTool(): void {
    this.chooseTool(TOOLS[TOOLS.indexOf(this.hand.tool) + 1] ?? TOOLS[0]);
  }

  visit(handle: Handle = TAXI_HANDLE): void {
    this.session.change(() => {
      this.hand.visit(handle);
      this.showCursor();
    });
  }

  visitNext(way: 1 | -1): void {
    this.session.change(() => this.hand.visitNext(way) && this.showCursor());
  }

  visitLast(): void {
    this.visit(this.session.document.survey.spots.at(-1)?.handle);
  }

  changeFare(change: Partial<Omit<Booking, 'kind'>>): void {
    const { chosen, chosenFare } = this.hand;
    if (chosen !== null && chosenFare !== undefined)
      this.revise(withEntryChanged(this.draft, chosen.index, change));
  }

  crossRoad(end: 'x' | 'endX'): void {
    const fare = this.hand.chosenFare;
    if (fare !== undefined) this.changeFare({ [end]: oppositeX(fare[end]) });
  }

  /** The digits of one number are undone as one. */
  setProperty(name: PropertyName, value: number, isTyped: boolean): void {
    const { chosen } = this.hand;
    const property =
      chosen && this.session.document.survey.propertiesOf(chosen).find((each) => each.name === name);
    if (!property) return;
    this.revise(property.withValue(value), isTyped ? `${name} ${chosen.index}` : undefined);
    this.visit(chosen);
  }

  /** What is chosen, or else what is at the cursor. */
  erase(): void {
    const { hand } = this;
    this.session.change(() => hand.remove(hand.chosen ?? hand.target));
  }

  travel(way: 'undo' | 'redo'): void {
    this.hand.up();
    this.session.travel(way);
  }

  /** Puts back what is carried, or else lets go of what is chosen. */
  letGo(): boolean {
    const { hand } = this;
    if (hand.chosen === null) return false;
    this.session.change(() => (hand.isCarrying ? hand.cancel() : hand.choose(null)));
    return true;
  }

  private revise(draft: RouteDraft, gesture?: string): void {
    this.hand.up();
    this.session.change(() => this.session.document.change(draft, gesture));
  }

  private moveAlong(metres: number): void {
    const { x, y } = this.hand.cursor;
    this.goTo({ x, y: y - metres * PX_PER_METRE });
  }

  private goTo(point: Vector): void {
    this.session.change(() => {
      this.hand.moveTo(point);
      this.window.reveal(this.hand.cursor.y, KEY_MARGIN_PX);
    });
  }

  /** A fare is shown with its flag where both fit, and ahead of the line that a drive would start from. */
  private showCursor(): void {
    const { hand, window } = this;
    const { y } = hand.cursor;
    const fare = hand.chosenFare;
    window.centreOn(fare === undefined ? y : fare.y - Math.min(fare.yDistance / 2, TRIP.hailingPx));
    window.reveal(y, TRIP.flagRadiusPx);
  }

  /** A drag changes the route at every move of the mouse, which is too often to sound. */
  private changeQuietly(act: () => void): void {
    act();
    this.session.change(() => {});
  }
}
