import { clamp, lerp, type Rect, type Vector } from '../../../model/core/geometry';
import type { Handle, Reach } from '../../../model/taxi/editor/handles';
import type { Extent } from '../../../model/taxi/editor/RouteDraft';
import type { Booking } from '../../../model/taxi/routes/Route';
import { FRAMES_PER_SECOND, ROAD } from '../../../model/taxi/tuning';
import { PALETTE } from '../../core/palette';
import { surfaceElement } from '../../screens/workshop/surfaceElement';
import { INKS, SURFACES } from '../../theme';
import type { Painter } from '../../widgets/Painter';
import { Panel } from '../../widgets/Panel';
import { inset, rect } from '../../widgets/rects';
import type { Direction, Widget, WidgetElement, WidgetState } from '../../widgets/Widget';
import { PRIORITY_COLOURS } from '../display/parts';
import { itemSheet } from '../sheets';
import { isOnLeft, overviewAreaIn } from './layout';
import { sampleOf } from './sampleOf';
import type { RouteGestures, RouteShowing } from './RouteShowing';
import { clockText, shortMoneyText } from './words';

const RULER_WIDTH = 38;
const DOT = 6;
const REACH_DOTS = 6;
const LABEL = { size: 12, height: 12, width: 41 };
const TICK_SECONDS = [5, 10, 15, 30, 60, 120, 300, 600];
const MOST_TICKS = 10;

/** The whole route at once, with its clock and every fare. All that can be done on the road can be done here, more roughly. */
export class Overview implements Widget {
  readonly area: Rect;
  readonly element: WidgetElement;
  private readonly road: Extent;
  private readonly inner: Rect;
  /** The clock, which scrolls whatever the tool; and the road from kerb to kerb, with the fares written beside it. */
  private readonly ruler: Rect;
  private readonly chart: Rect;
  private readonly street: Rect;
  private readonly pxAcrossADot: number;

  constructor(
    private readonly showing: RouteShowing,
    private readonly gestures: RouteGestures,
  ) {
    const area = (this.area = overviewAreaIn(showing.window.workArea()));
    const inner = (this.inner = inset(area, 2, 11));
    this.ruler = { ...inner, width: RULER_WIDTH };
    this.chart = { ...inner, x: inner.x + RULER_WIDTH, width: inner.width - RULER_WIDTH };
    this.street = inset(this.chart, 50, 0);
    this.pxAcrossADot = (ROAD.standsX.right - ROAD.standsX.left) / this.street.width;
    const { nearY, farY } = (this.road = showing.hand.extent);
    const pxAlongADot = (nearY - farY) / inner.height;
    const reach: Reach = { x: REACH_DOTS * this.pxAcrossADot, y: REACH_DOTS * pxAlongADot, isCoarse: true };
    const toRoad = ({ x, y }: Vector): Vector => ({
      x: ROAD.standsX.left + (area.x + x - this.street.x) * this.pxAcrossADot,
      y: farY + (area.y + y - inner.y) * pxAlongADot,
    });
    const intentAt = ({ x }: Vector, isMainButton: boolean): 'use' | 'erase' | 'seek' =>
      area.x + x < this.chart.x ? 'seek' : isMainButton ? 'use' : 'erase';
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
    new Panel(this.area).paint(painter);
    painter.fill(inset(this.ruler, 0, -9), SURFACES.stripe);
    painter.fill(inset(this.street, -3, -9), PALETTE.slate);
    painter.fill(inset(this.street, 3, -9), PALETTE.dusk);
    this.paintRain(painter);
    this.paintClock(painter);
    const shown = inset(this.band(this.inner, window.bottom, window.top), 0, -4);
    painter.fill(shown, '#ffffff24');
    painter.outline({ ...shown, x: this.street.x - 6, width: this.street.width + 12 }, INKS.bright, 1);
    this.paintThings(painter);
    painter.picture(itemSheet.picture('taxiIcon'), this.boxAt(survey.draft.taxi, 12, 9));

    if (hovered && hand.preview !== null) painter.outline(this.boxAt(hand.preview, 8, 8), INKS.bright, 1);
    if (hovered) this.ring(painter, hand.target, INKS.bright);
    this.ring(painter, hand.chosen, INKS.gold);
    if (focused) painter.focusRing(inset(this.area, 1));
  }

  private stageY(y: number): number {
    const { nearY, farY } = this.road;
    return lerp(this.inner.y, this.inner.y + this.inner.height, clamp((y - farY) / (nearY - farY), 0, 1));
  }

  private boxAt({ x, y }: Vector, width: number, height: number): Rect {
    const across = clamp((x - ROAD.standsX.left) / this.pxAcrossADot, 0, this.street.width);
    return rect(this.street.x + across - width / 2, this.stageY(y) - height / 2, width, height);
  }

  private band(across: Rect, nearY: number, farY: number): Rect {
    const top = this.stageY(farY);
    return rect(across.x, top, across.width, Math.max(1, this.stageY(nearY) - top));
  }

  private paintRain(painter: Painter): void {
    for (const { nearY, farY } of this.showing.survey.wetStretches) {
      const band = this.band(this.chart, nearY, farY);
      painter.plate(band, `${PALETTE.cobalt}70`, PALETTE.blue, 1);
      for (let y = band.y + 3; y < band.y + band.height - 6; y += 7) {
        for (
          let x = this.street.x + 8 + (Math.round((y - band.y) / 7) % 2) * 6;
          x < this.street.x + this.street.width - 6;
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
      const area = rect(this.ruler.x, y - LABEL.height / 2, this.ruler.width - 6, LABEL.height);
      painter.line(clockText(frame), area, { size: LABEL.size, colour, align: 'right' });
    };

    painter.fill(this.band(this.chart, timetable.yAt(lastFrame), this.road.farY), `${PALETTE.maroon}70`);
    mark(lastFrame, INKS.warning, this.chart);
    if (win !== null) mark(win.frame, INKS.good, inset(this.street, -3, 0));
    const seconds =
      TICK_SECONDS.find((step) => step * FRAMES_PER_SECOND * MOST_TICKS >= lastFrame) ?? lastFrame;
    for (let frame = 0; frame < lastFrame; frame += seconds * FRAMES_PER_SECOND)
      mark(frame, INKS.quiet, rect(this.chart.x - 3, 0, 3, 0));
  }

  private paintThings(painter: Painter): void {
    const { survey } = this.showing;
    const labels: Rect[] = [];
    for (const placement of sampleOf(survey, Math.round(this.inner.height / DOT))) {
      const dot = this.boxAt(placement, DOT, DOT);
      if (placement.kind === 'passenger') this.paintFare(painter, placement, labels);
      else if (placement.kind === 'coin') painter.plate(dot, PALETTE.gold, PALETTE.orange, 1);
      else painter.outline(inset(dot, -1), PALETTE.cyan);
    }
  }

  private paintFare(painter: Painter, fare: Booking, labels: Rect[]): void {
    const { survey } = this.showing;
    const { fate, cents, dryCents, lift } = survey.outlookOf(fare);
    const isTaken = fate === 'taken';
    const colour = isTaken ? PRIORITY_COLOURS[fare.priority] : PALETTE.steel;
    const [dot, flag] = [this.boxAt(fare, 6, 6), this.boxAt(survey.endOf(fare), 2, 2)];
    painter.fill(rect(flag.x, flag.y - 3, 2, flag.x === dot.x + 2 ? dot.y - flag.y + 3 : 5), PALETTE.lime);
    painter.fill(dot, colour);

    const isLeft = isOnLeft(fare.x);
    const x = isLeft ? this.street.x - 7 - LABEL.width : this.street.x + this.street.width + 7;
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
    painter.outline(inset(this.band(this.chart, spot.y, (end ?? spot).y), 0, -1), colour);
  }
}
