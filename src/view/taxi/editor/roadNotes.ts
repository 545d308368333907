// What the editor writes over the road, at the display's own resolution.
import { clamp, type Rect } from '../../../model/core/geometry';
import type { FareOutlook } from '../../../model/taxi/editor/forecast';
import type { Handle } from '../../../model/taxi/editor/handles';
import { PX_PER_METRE } from '../../../model/taxi/editor/tuning';
import type { Booking } from '../../../model/taxi/routes/Route';
import { TRIP } from '../../../model/taxi/tuning';
import { PALETTE } from '../../core/palette';
import { INKS, SURFACES } from '../../theme';
import type { Painter } from '../../widgets/Painter';
import { inset, narrowed, rect, strip } from '../../widgets/rects';
import { moneyText, PRIORITY_COLOURS } from '../display/parts';
import { EDGES } from '../layout';
import { placementsInSight } from './drawRoad';
import { isOnLeft } from './layout';
import type { RoadWindow } from './RoadWindow';
import type { RouteShowing } from './RouteShowing';
import { clockText, nameOf, remarkOn } from './words';

const MARK_EVERY_PX = 20 * PX_PER_METRE;
const TAG = { width: 102, height: 42, remarkHeight: 15 };
const MOST_LINES = 20;
/** The plate on a shower's edge shows from this far off. */
const EDGE_REACH_PX = 20;
/** So that the line of the win does not lie across the flag that earns it. */
const PAST_FLAG_PX = 1.5 * TRIP.flagRadiusPx;

/** A strip from kerb to kerb, whose middle is at a place on the road. */
function streetAt(window: RoadWindow, y: number, height: number): Rect {
  const edge = window.toStage({ x: 0, y });
  return rect(edge.x + EDGES.leftKerb, edge.y - height / 2, EDGES.rightKerb - EDGES.leftKerb, height);
}

export function paintRoadNotes(painter: Painter, showing: RouteShowing): void {
  const { survey, hand, window } = showing;
  const { timetable, win } = survey.forecast;
  const across = (y: number, text: string, colour: string, isLit = false): void =>
    paintLineAcross(painter, window, y, text, colour, isLit);

  paintMilestones(painter, showing);
  if (window.taxiY < survey.draft.taxi.y) paintTrialStart(painter, streetAt(window, window.taxiY, 0));
  across(timetable.yAt(survey.shiftFrames), 'Time runs out about here', INKS.warning);
  if (win !== null)
    across(timetable.yAt(win.frame) - PAST_FLAG_PX, `Target met at about ${clockText(win.frame)}`, INKS.good);

  const isOn = ({ index, part }: Handle, other: Handle | null): boolean =>
    other?.kind === 'shower' && other.index === index && (other.part === 'whole' || other.part === part);
  const { nearY, farY } = window.shown;
  const edges = survey
    .spotsOn({ nearY: nearY + EDGE_REACH_PX, farY: farY - EDGE_REACH_PX })
    .filter(({ x }) => x === null);
  for (const { handle, y } of edges.slice(0, MOST_LINES)) {
    const text = `${nameOf(survey, handle)} at ${clockText(timetable.frameAt(y))}`;
    across(y, text, PALETTE.cyan, isOn(handle, hand.chosen) || isOn(handle, hand.target));
  }
  paintFareTags(painter, showing);
}

function paintMilestones(painter: Painter, { survey, window }: RouteShowing): void {
  const { draft } = survey;
  const { top, bottom } = window;
  const first = Math.floor((draft.taxi.y - top) / MARK_EVERY_PX) * MARK_EVERY_PX;
  for (let y = draft.taxi.y - first; y <= Math.min(bottom, draft.taxi.y); y += MARK_EVERY_PX) {
    painter.line(`${survey.metresAt(y)} m`, inset(streetAt(window, y, 14), 11, 0), {
      size: 12,
      colour: INKS.quiet,
      shadow: true,
    });
  }
}

function paintTrialStart(painter: Painter, { x, y, width }: Rect): void {
  for (let square = 0; square < width / 5; square++)
    painter.fill(rect(x + square * 5, y - (square % 2) * 5, 5, 5), `${PALETTE.white}50`);
  const style = { size: 12, colour: INKS.quiet, align: 'right', shadow: true } as const;
  painter.line('Drive From Here', rect(x, y + 6, width - 11, 14), style);
}

function paintLineAcross(
  painter: Painter,
  window: RoadWindow,
  y: number,
  text: string,
  colour: string,
  isLit: boolean,
): void {
  const line = { ...window.area, y: streetAt(window, y, 2).y, height: 2 };
  const style = { size: 13, align: 'center', colour: isLit ? SURFACES.night : colour } as const;
  const plate = narrowed(streetAt(window, y, 20), painter.widthOf(text, style) + 16);
  painter.fill(inset(line, 0, -1), SURFACES.night);
  painter.fill(line, colour);
  painter.plate(plate, isLit ? colour : SURFACES.night, colour);
  painter.line(text, plate, style);
}

/** Over the buildings, where they hide nothing. Of two that would overlap, the chosen one is shown. */
function paintFareTags(painter: Painter, { survey, hand, window }: RouteShowing): void {
  const road = window.area;
  const fares = placementsInSight(survey, window.shown)
    .filter((placement) => placement.kind === 'passenger')
    .sort((a, b) => Number(b === hand.chosenPlacement) - Number(a === hand.chosenPlacement));
  const shown: Rect[] = [];
  for (const fare of fares) {
    const outlook = survey.outlookOf(fare);
    const height = TAG.height + (remarkOn(outlook) === null ? 0 : TAG.remarkHeight);
    const x = road.x + (isOnLeft(fare.x) ? 4 : EDGES.rightLots + 4);
    const y = clamp(window.toStage(fare).y - height / 2, road.y + 4, road.y + road.height - height - 4);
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
