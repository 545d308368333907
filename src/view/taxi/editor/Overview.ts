import { clamp, lerp, type Rect, type Vector } from '../../../model/core/geometry';
import type { Handle, Reach } from '../../../model/taxi/editor/handles';
import type { Extent } from '../../../model/taxi/editor/RouteDraft';
import type { Booking } from '../../../model/taxi/routes/Route';
import { FIELD, FRAMES_PER_SECOND, ROAD } from '../../../model/taxi/tuning';
import { PALETTE } from '../../core/palette';
import { surfaceElement } from '../../screens/workshop/surfaceElement';
import { INKS, SURFACES } from '../../theme';
import type { Painter } from '../../widgets/Painter';
import { Panel } from '../../widgets/Panel';
import { inset, rect } from '../../widgets/rects';
import type { Direction, Widget, WidgetElement, WidgetState } from '../../widgets/Widget';
import { PRIORITY_COLOURS } from '../display/parts';
import { itemSheet } from '../sheets';
import { isOnLeft, OVERVIEW_AREA } from './layout';
import type { RouteGestures, RouteShowing } from './RouteShowing';
import { clockText, shortMoneyText } from './words';

const INNER = inset(OVERVIEW_AREA, 2, 11);
/** The clock, which scrolls whatever the tool; and the road from kerb to kerb, with the fares written beside it. */
const RULER = { ...INNER, width: 38 };
const CHART = { ...INNER, x: INNER.x + RULER.width, width: INNER.width - RULER.width };
const STREET = inset(CHART, 50, 0);

const PX_ACROSS_A_DOT = (ROAD.standsX.right - ROAD.standsX.left) / STREET.width;
const REACH_DOTS = 6;
const LABEL = { size: 12, height: 12, width: 41 };
const TICK_SECONDS = [5, 10, 15, 30, 60, 120, 300, 600];
const MOST_TICKS = 10;

/** The whole route at once, with its clock and every fare. All that can be done on the road can be done here, more roughly. */
export class Overview implements Widget {
  readonly area = OVERVIEW_AREA;
  readonly element: WidgetElement;
  private readonly road: Extent;

  constructor(
    private readonly showing: RouteShowing,
    private readonly gestures: RouteGestures,
  ) {
    const { nearY, farY } = (this.road = showing.hand.extent);
    const pxAlongADot = (nearY - farY) / INNER.height;
    const reach: Reach = { x: REACH_DOTS * PX_ACROSS_A_DOT, y: REACH_DOTS * pxAlongADot, isCoarse: true };
    const toRoad = ({ x, y }: Vector): Vector => ({
      x: ROAD.standsX.left + (OVERVIEW_AREA.x + x - STREET.x) * PX_ACROSS_A_DOT,
      y: farY + (OVERVIEW_AREA.y + y - INNER.y) * pxAlongADot,
    });
    const intentAt = ({ x }: Vector, isMainButton: boolean): 'use' | 'erase' | 'seek' =>
      OVERVIEW_AREA.x + x < CHART.x ? 'seek' : isMainButton ? 'use' : 'erase';
    this.element = surfaceElement('Whole route', 'Up and down move the cursor a long way.', {
      press: (point, isMainButton) => gestures.press(toRoad(point), reach, intentAt(point, isMainButton)),
      point: (point) => gestures.point(toRoad(point), reach),
      release: () => gestures.release(),
      wheel: ({ y }) => gestures.scroll((y * pxAlongADot) / 10),
    });
  }

  nudge(direction: Direction): boolean {
    if (direction === 'up' || direction === 'down') this.gestures.leap(direction === 'up' ? 1 : -1);
    else this.gestures.step(direction);
    return true;
  }

  confirm(): void {
    this.gestures.confirm();
  }

  paint(painter: Painter, { focused, hovered }: WidgetState): void {
    const { survey, hand, window } = this.showing;
    new Panel(OVERVIEW_AREA).paint(painter);
    painter.fill(inset(RULER, 0, -9), SURFACES.stripe);
    painter.fill(inset(STREET, -3, -9), PALETTE.slate);
    painter.fill(inset(STREET, 3, -9), PALETTE.dusk);
    this.paintRain(painter);
    this.paintClock(painter);
    const shown = inset(this.band(INNER, window.top + FIELD.height, window.top), 0, -4);
    painter.fill(shown, '#ffffff24');
    painter.outline({ ...shown, x: STREET.x - 6, width: STREET.width + 12 }, INKS.bright, 1);
    this.paintThings(painter);
    painter.picture(itemSheet.picture('taxiIcon'), this.boxAt(survey.draft.taxi, 12, 9));

    if (hovered && hand.preview !== null) painter.outline(this.boxAt(hand.preview, 8, 8), INKS.bright, 1);
    if (hovered) this.ring(painter, hand.target, INKS.bright);
    this.ring(painter, hand.chosen, INKS.gold);
    if (focused) painter.focusRing(inset(OVERVIEW_AREA, 1));
  }

  private stageY(y: number): number {
    const { nearY, farY } = this.road;
    return lerp(INNER.y, INNER.y + INNER.height, clamp((y - farY) / (nearY - farY), 0, 1));
  }

  private boxAt({ x, y }: Vector, width: number, height: number): Rect {
    const across = clamp((x - ROAD.standsX.left) / PX_ACROSS_A_DOT, 0, STREET.width);
    return rect(STREET.x + across - width / 2, this.stageY(y) - height / 2, width, height);
  }

  private band(across: Rect, nearY: number, farY: number): Rect {
    const top = this.stageY(farY);
    return rect(across.x, top, across.width, Math.max(1, this.stageY(nearY) - top));
  }

  private paintRain(painter: Painter): void {
    for (const { nearY, farY } of this.showing.survey.wetStretches) {
      const band = this.band(CHART, nearY, farY);
      painter.plate(band, `${PALETTE.cobalt}70`, PALETTE.blue, 1);
      for (let y = band.y + 3; y < band.y + band.height - 6; y += 7) {
        for (
          let x = STREET.x + 8 + (Math.round((y - band.y) / 7) % 2) * 6;
          x < STREET.x + STREET.width - 6;
          x += 12
        )
          painter.fill(rect(x, y, 1, 4), `${PALETTE.ice}80`);
      }
    }
  }

  private paintClock(painter: Painter): void {
    const { forecast, shiftFrames: lastFrame } = this.showing.survey;
    const { timetable, win } = forecast;
    const written: number[] = [];
    const mark = (frame: number, colour: string, line: Rect): void => {
      const y = this.stageY(timetable.yAt(frame));
      painter.fill(rect(line.x, y, line.width, 1), colour);
      if (written.some((other) => Math.abs(other - y) < LABEL.height)) return;
      written.push(y);
      const area = rect(RULER.x, y - LABEL.height / 2, RULER.width - 6, LABEL.height);
      painter.line(clockText(frame), area, { size: LABEL.size, colour, align: 'right' });
    };

    painter.fill(this.band(CHART, timetable.yAt(lastFrame), this.road.farY), `${PALETTE.maroon}70`);
    mark(lastFrame, INKS.warning, CHART);
    if (win !== null) mark(win.frame, INKS.good, inset(STREET, -3, 0));
    const seconds =
      TICK_SECONDS.find((step) => step * FRAMES_PER_SECOND * MOST_TICKS >= lastFrame) ?? lastFrame;
    for (let frame = 0; frame < lastFrame; frame += seconds * FRAMES_PER_SECOND)
      mark(frame, INKS.quiet, rect(CHART.x - 3, 0, 3, 0));
  }

  /** Of those that fall on one dot, only the first is drawn. */
  private paintThings(painter: Painter): void {
    const drawn = new Set<string>();
    const labels: Rect[] = [];
    for (const { placement } of this.showing.survey.draft.entries) {
      const dot = this.boxAt(placement, 6, 6);
      const key = `${Math.round(dot.x / 3)} ${Math.round(dot.y)}`;
      if (drawn.has(key)) continue;
      drawn.add(key);
      if (placement.kind === 'passenger') this.paintFare(painter, placement, labels);
      else if (placement.kind === 'coin') painter.plate(dot, PALETTE.gold, PALETTE.orange, 1);
      else painter.outline(inset(dot, -1), PALETTE.cyan);
    }
  }

  private paintFare(painter: Painter, fare: Booking, labels: Rect[]): void {
    const { survey } = this.showing;
    const { fate, cents = 0, dryCents = 0, lift } = survey.forecast.outlooks.get(fare) ?? {};
    const isTaken = fate === 'taken';
    const colour = isTaken ? PRIORITY_COLOURS[fare.priority] : PALETTE.steel;
    const [dot, flag] = [this.boxAt(fare, 6, 6), this.boxAt(survey.endOf(fare), 2, 2)];
    painter.fill(rect(flag.x, flag.y - 3, 2, flag.x === dot.x + 2 ? dot.y - flag.y + 3 : 5), PALETTE.lime);
    painter.fill(dot, colour);

    const isLeft = isOnLeft(fare.x);
    const x = isLeft ? STREET.x - 7 - LABEL.width : STREET.x + STREET.width + 7;
    const area = rect(x, dot.y + 3 - LABEL.height / 2, LABEL.width, LABEL.height);
    if (labels.some((other) => other.x === x && Math.abs(other.y - area.y) < LABEL.height - 2)) return;
    labels.push(area);
    const text = shortMoneyText(isTaken ? cents : dryCents);
    const ink = !isTaken ? INKS.quiet : lift === null ? INKS.bright : INKS.good;
    painter.line(isTaken ? `${text}${lift === null ? '' : '+'}` : `(${text})`, area, {
      size: LABEL.size,
      colour: ink,
      align: isLeft ? 'right' : 'left',
    });
  }

  private ring(painter: Painter, handle: Handle | null, colour: string): void {
    const { survey } = this.showing;
    const spot = handle === null ? undefined : survey.spotOf(handle);
    if (handle === null || spot === undefined) return;
    if (spot.x !== null) return painter.outline(this.boxAt({ x: spot.x, y: spot.y }, 14, 14), colour);
    const end = handle.part === 'whole' ? survey.spotOf({ ...handle, part: 'end' }) : undefined;
    painter.outline(inset(this.band(CHART, spot.y, (end ?? spot).y), 0, -1), colour);
  }
}
