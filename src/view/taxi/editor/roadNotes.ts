// What the editor writes over the road, at the display's own resolution.
import { clamp, type Rect } from '../../../model/core/geometry';
import type { FareOutlook } from '../../../model/taxi/editor/forecast';
import type { Handle } from '../../../model/taxi/editor/handles';
import type { Survey } from '../../../model/taxi/editor/Survey';
import { PX_PER_METRE } from '../../../model/taxi/editor/tuning';
import type { Booking } from '../../../model/taxi/routes/Route';
import { FIELD, TRIP } from '../../../model/taxi/tuning';
import { PALETTE } from '../../core/palette';
import { INKS, SURFACES } from '../../theme';
import type { Painter } from '../../widgets/Painter';
import { inset, narrowed, rect, strip } from '../../widgets/rects';
import { moneyText, PRIORITY_COLOURS } from '../display/parts';
import { EDGES } from '../layout';
import { placementsInSight } from './drawRoad';
import { isOnLeft, ROAD_AREA } from './layout';
import { toStage } from './RoadWindow';
import type { RouteShowing } from './RouteShowing';
import { clockText, nameOf, remarkOn } from './words';

const MARK_EVERY_PX = 20 * PX_PER_METRE;
const TAG = { width: 102, height: 42, remarkHeight: 15 };
const MOST_LINES = 20;
/** So that the line of the win does not lie across the flag that earns it. */
const PAST_FLAG_PX = 1.5 * TRIP.flagRadiusPx;

const STREET = rect(
  ROAD_AREA.x + EDGES.leftKerb,
  ROAD_AREA.y,
  EDGES.rightKerb - EDGES.leftKerb,
  ROAD_AREA.height,
);

export function paintRoadNotes(painter: Painter, showing: RouteShowing, top: number): void {
  const { survey, hand, window } = showing;
  const { timetable, win } = survey.forecast;
  const across = (y: number, text: string, colour: string, isLit = false): void =>
    paintLineAcross(painter, toStage({ x: 0, y }, top).y, text, colour, isLit);

  paintMilestones(painter, survey, top);
  if (window.taxiY < survey.draft.taxi.y) paintTrialStart(painter, toStage({ x: 0, y: window.taxiY }, top).y);
  across(timetable.yAt(survey.shiftFrames), 'Time runs out about here', INKS.warning);
  if (win !== null)
    across(timetable.yAt(win.frame) - PAST_FLAG_PX, `Target met at about ${clockText(win.frame)}`, INKS.good);

  const isOn = ({ index, part }: Handle, other: Handle | null): boolean =>
    other?.kind === 'shower' && other.index === index && (other.part === 'whole' || other.part === part);
  const edges = survey.spots.filter(({ x, y }) => x === null && Math.abs(y - top) < 2 * FIELD.height);
  for (const { handle, y } of edges.slice(0, MOST_LINES)) {
    const text = `${nameOf(survey, handle)} at ${clockText(timetable.frameAt(y))}`;
    across(y, text, PALETTE.cyan, isOn(handle, hand.chosen) || isOn(handle, hand.target));
  }
  paintFareTags(painter, showing, top);
}

function paintMilestones(painter: Painter, survey: Survey, top: number): void {
  const { draft } = survey;
  const first = Math.floor((draft.taxi.y - top) / MARK_EVERY_PX) * MARK_EVERY_PX;
  for (let y = draft.taxi.y - first; y <= Math.min(top + FIELD.height, draft.taxi.y); y += MARK_EVERY_PX) {
    const line = strip(STREET, toStage({ x: 0, y }, top).y - STREET.y - 7, 14);
    painter.line(`${survey.metresAt(y)} m`, inset(line, 11, 0), {
      size: 12,
      colour: INKS.quiet,
      shadow: true,
    });
  }
}

function paintTrialStart(painter: Painter, y: number): void {
  for (let square = 0; square < STREET.width / 5; square++)
    painter.fill(rect(STREET.x + square * 5, y - (square % 2) * 5, 5, 5), `${PALETTE.white}50`);
  const style = { size: 12, colour: INKS.quiet, align: 'right', shadow: true } as const;
  painter.line('Drive From Here', rect(STREET.x, y + 6, STREET.width - 11, 14), style);
}

function paintLineAcross(painter: Painter, y: number, text: string, colour: string, isLit: boolean): void {
  const line = rect(ROAD_AREA.x, y - 1, ROAD_AREA.width, 2);
  const style = { size: 13, align: 'center', colour: isLit ? SURFACES.night : colour } as const;
  const plate = narrowed(strip(STREET, y - STREET.y - 10, 20), painter.widthOf(text, style) + 16);
  painter.fill(inset(line, 0, -1), SURFACES.night);
  painter.fill(line, colour);
  painter.plate(plate, isLit ? colour : SURFACES.night, colour);
  painter.line(text, plate, style);
}

/** Over the buildings, where they hide nothing. Of two that would overlap, the chosen one is shown. */
function paintFareTags(painter: Painter, { survey, hand }: RouteShowing, top: number): void {
  const { outlooks } = survey.forecast;
  const fares = placementsInSight(survey, top)
    .filter((placement) => placement.kind === 'passenger')
    .sort((a, b) => Number(b === hand.chosenPlacement) - Number(a === hand.chosenPlacement));
  const shown: Rect[] = [];
  for (const fare of fares) {
    const outlook = outlooks.get(fare);
    if (outlook === undefined) continue;
    const height = TAG.height + (remarkOn(outlook) === null ? 0 : TAG.remarkHeight);
    const x = ROAD_AREA.x + (isOnLeft(fare.x) ? 4 : EDGES.rightLots + 4);
    const y = clamp(
      toStage(fare, top).y - height / 2,
      ROAD_AREA.y + 4,
      ROAD_AREA.y + ROAD_AREA.height - height - 4,
    );
    if (shown.some((other) => other.x === x && y < other.y + other.height && other.y < y + height)) continue;
    const area = rect(x, y, TAG.width, height);
    shown.push(area);
    paintFareTag(painter, area, fare, outlook);
  }
}

function paintFareTag(painter: Painter, area: Rect, { priority }: Booking, outlook: FareOutlook): void {
  const colour = PRIORITY_COLOURS[priority];
  const inner = inset(area, 5, 0);
  const small = { size: 13, align: 'center' } as const;
  painter.plate(area, SURFACES.night, colour);
  painter.line(moneyText(outlook.dryCents), strip(inner, 6, 16), {
    face: 'arcade',
    size: 12,
    align: 'center',
  });
  painter.line(`Priority ${priority}`, strip(inner, 23, 14), { ...small, colour });
  painter.line(remarkOn(outlook) ?? '', strip(inner, 38, 14), {
    ...small,
    colour: outlook.fate === 'taken' ? INKS.good : INKS.warning,
  });
}
