import { clamp, scale, type Vector } from '../../core/geometry';
import type { Booking, Placement } from '../routes/Route';
import { ROAD, ROUTE_LIMITS } from '../tuning';
import { dragged, snapped, without, withPlacement, withShowerChanged } from './edits';
import { entryHandle, handleAt, isSameHandle, type Handle, type Reach } from './handles';
import type { RouteDocument } from './RouteDocument';
import type { Extent, RouteDraft } from './RouteDraft';
import type { Survey } from './Survey';
import { CLOSE_REACH, NEW_FARE, SHOWER_FRAMES, type TOOLS } from './tuning';

export type Tool = (typeof TOOLS)[number];

/** The taxi and its driver have a row each. */
const MOST_ENTRIES = ROUTE_LIMITS.rows - 2;

/** One press, from when something is taken or placed until it is let go. */
interface Grip {
  readonly handle: Handle;
  /** Before the press, and just after it. */
  readonly before: Survey;
  readonly taken: RouteDraft;
  /** The point that stands for the handle. It is where the press was, unless that drew something out. */
  readonly from: Vector;
  readonly pressedAt: Vector;
  /** A click that slips by less than this moves nothing. Null once it has become a drag. */
  slack: Vector | null;
}

/** The cursor, its tool, and what it has chosen or is carrying. */
export class Hand {
  tool: Tool = 'move';
  cursor: Vector;
  reach: Reach = CLOSE_REACH;
  private choice: { readonly handle: Handle; readonly among: string } | null = null;
  private grip: Grip | null = null;
  /** A new fare is like the one that was last chosen. */
  private pattern: Pick<Booking, keyof typeof NEW_FARE> = NEW_FARE;

  constructor(readonly document: RouteDocument) {
    this.cursor = document.draft.taxi;
  }

  /** Once an undo has added or removed something, the same index could be another thing's, so nothing is. */
  get chosen(): Handle | null {
    return this.choice?.among === this.counts ? this.choice.handle : null;
  }

  get isCarrying(): boolean {
    return this.grip !== null;
  }

  /** It holds still during a drag, or the road would grow under the pointer. */
  get extent(): Extent {
    return (this.grip?.before ?? this.document.survey).extent;
  }

  /** What a press would take. A whole shower is taken only where that hinders neither placing nor scrolling. */
  get target(): Handle | null {
    const { tool, cursor, reach, grip, document } = this;
    if (grip !== null) return grip.handle;
    const takesShower = tool === 'rain' || tool === 'erase' || (tool === 'move' && reach.isCoarse);
    const near = document.survey.spotsOn({ nearY: cursor.y + reach.y, farY: cursor.y - reach.y });
    const handle = handleAt(near, cursor, reach);
    return handle ?? (takesShower ? document.survey.showerAt(cursor.y) : null);
  }

  /** What a press would put on the road. */
  get preview(): Placement | null {
    const { tool: kind, cursor, document } = this;
    if (kind === 'move' || kind === 'rain' || kind === 'erase' || this.target !== null) return null;
    const { x, y } = snapped(document.draft, kind, cursor);
    if (kind !== 'passenger') return { kind, x, y };
    const { priority, yDistance, hasUmbrella } = this.chosenFare ?? this.pattern;
    return { kind, x, y, priority, endX: x, yDistance, hasUmbrella };
  }

  get chosenPlacement(): Placement | undefined {
    return this.document.survey.placementOf(this.chosen);
  }

  get chosenFare(): Booking | undefined {
    const placement = this.chosenPlacement;
    return placement?.kind === 'passenger' ? placement : undefined;
  }

  private get counts(): string {
    const { entries, showers } = this.document.draft;
    return `${entries.length} ${showers.length}`;
  }

  choose(handle: Handle | null): void {
    this.pattern = this.chosenFare ?? this.pattern;
    this.choice = handle && { handle, among: this.counts };
  }

  /** Chooses it, and puts the cursor on it. */
  visit(handle: Handle): void {
    const spot = this.document.survey.spotOf(handle);
    this.up();
    this.choose(handle);
    if (spot !== undefined) this.moveTo({ x: spot.x ?? this.cursor.x, y: spot.y });
  }

  /** The next thing up the road from the cursor, or with -1 down it. False if there is none. */
  visitNext(way: 1 | -1): boolean {
    const { cursor, chosen, document } = this;
    const { spots } = document.survey;
    const here = chosen === null ? undefined : document.survey.spotOf(chosen);
    const { nearY, farY } = this.extent;
    const next =
      here !== undefined && clamp(here.y, farY, nearY) === cursor.y
        ? spots[spots.findIndex(({ handle }) => isSameHandle(handle, here.handle)) + way]
        : way === 1
          ? spots.find(({ handle, y }) => y <= cursor.y && handle.kind !== 'taxi')
          : spots.findLast(({ y }) => y >= cursor.y);
    if (next !== undefined) this.visit(next.handle);
    return next !== undefined;
  }

  /** Whatever it carries comes too. */
  moveTo({ x, y }: Vector, reach: Reach = CLOSE_REACH): void {
    const { nearY, farY } = this.extent;
    const { left, right } = ROAD.standsX;
    // Where a file has put something off the pavement, the cursor can still reach it.
    const cursor = { x: reach.isCoarse ? clamp(x, left, right) : x, y: clamp(y, farY, nearY) };
    this.cursor = cursor;
    this.reach = reach;

    const { grip } = this;
    if (grip === null) return;
    const { slack, pressedAt } = grip;
    if (
      slack !== null &&
      Math.abs(cursor.x - pressedAt.x) < slack.x &&
      Math.abs(cursor.y - pressedAt.y) < slack.y
    )
      return;
    grip.slack = null;
    this.document.change(
      dragged(grip.taken, grip.before.forecast.timetable, grip.handle, grip.from, cursor),
      grip,
    );
  }

  /** Takes what is at the cursor, or else uses the tool there. A drag then draws out a new fare's flag, or a shower's end. */
  down(): void {
    const { target, preview, cursor, tool, reach } = this;
    const { draft } = this.document;
    if (tool === 'erase') return this.remove(target);
    if (target !== null) return this.take(target, draft, cursor);
    if (tool === 'rain') return this.beginShower();
    if (preview === null || draft.entries.length >= MOST_ENTRIES) return this.choose(null);

    const placed = withPlacement(draft, preview);
    if (preview.kind !== 'passenger' || reach.isCoarse)
      return this.take(entryHandle(placed.index), placed.draft, cursor);
    this.take(entryHandle(placed.index, 'end'), placed.draft, {
      x: preview.x,
      y: preview.y - preview.yDistance,
    });
  }

  up(): void {
    this.grip = null;
  }

  /** Puts back what it carries. */
  cancel(): void {
    const { grip, document } = this;
    this.grip = null;
    if (grip !== null && document.draft !== grip.before.draft) document.undo();
  }

  remove(handle: Handle | null): void {
    this.up();
    this.choose(null);
    if (handle !== null) this.document.change(without(this.document.draft, handle));
  }

  private beginShower(): void {
    const { cursor } = this;
    const { draft, forecast } = this.document.survey;
    const { timetable } = forecast;
    const index = draft.showers.length;
    const start = Math.max(0, Math.round(timetable.frameAt(cursor.y)));
    const end = start + SHOWER_FRAMES.fresh;
    const taken = withShowerChanged(draft, index, { start, end });
    this.take({ kind: 'shower', index, part: 'end' }, taken, { x: cursor.x, y: timetable.yAt(end) });
  }

  private take(handle: Handle, taken: RouteDraft, from: Vector): void {
    const { document, cursor, reach } = this;
    const before = document.survey;
    // What is drawn out starts from nothing, so it takes a longer drag to begin.
    const slack = from === cursor ? scale(reach, reach.isCoarse ? 0.5 : 0.25) : { x: Infinity, y: reach.y };
    this.choose(null);
    this.grip = { handle, before, taken, from, pressedAt: cursor, slack };
    document.change(taken, this.grip);
    this.choose(handle);
  }
}
