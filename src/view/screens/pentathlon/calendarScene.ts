import type { Rect } from '../../../model/core/geometry';
import { medalFor } from '../../../model/pentathlon/tuning';
import { EDGE, INKS, SURFACES } from '../../theme';
import { Button } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { Radio } from '../../widgets/Radio';
import { column, inset, narrowed, rect, strip } from '../../widgets/rects';
import { ScoreTable, type ScoreRow } from '../../widgets/ScoreTable';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { cellOf, footer, heading, pager, type Action } from '../parts';
import { dayMarks, eventRow, type EventCard } from './eventParts';
import { MEDAL_INKS, paintMedal } from './paintMedal';

export const RESULTS_ON_A_PAGE = 5;

const MONTH_PANEL = rect(38, 62, 324, 400);
const DAY_PANEL = rect(374, 62, 548, 400);
const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const WEEK_PITCH = 46;

const INVITATION =
  'Five short events, the same for everyone on this date.\nSend a friend your result, and they race your ghost.';

interface Day {
  readonly date: string;
  /** From 0 for Monday. */
  readonly weekday: number;
  /** Of the player's first try, if there was one. */
  readonly score: number | null;
  readonly hasFriends: boolean;
}

interface Calendar {
  /** The chosen day. */
  readonly date: string;
  readonly today: string;
  /** All of its month. */
  readonly days: readonly Day[];
  readonly streak: number;
  readonly isFirstTry: boolean;
  readonly events: readonly EventCard[];
  /** Its whole table. */
  readonly rows: readonly ScoreRow[];
  readonly page: number;
  /** The first is what Enter on a day does. */
  readonly dayActions: readonly Action[];
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onChooseDay: (date: string) => void;
  readonly onTurnMonth: (step: -1 | 1) => void;
  readonly onTurnPage: (step: -1 | 1) => void;
}

export function calendarScene(calendar: Calendar): Scene {
  return {
    accent: INKS.gold,
    focus: calendar.dayActions.length > 0 ? 'day action 0' : calendar.date,
    widgets: [
      heading('Pentathlon', INKS.gold),
      ...monthPanel(calendar),
      ...dayPanel(calendar),
      ...footer(calendar.actions, calendar.hints),
    ],
  };
}

function inWords(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

function monthPanel(calendar: Calendar): Widget[] {
  const { date, days, streak } = calendar;
  const inner = inset(MONTH_PANEL, 10);
  const offset = days[0]?.weekday ?? 0;
  const cellAt = (week: number, weekday: number): Rect =>
    column(strip(inner, 62 + week * WEEK_PITCH, WEEK_PITCH - 3), weekday, 7, 3);
  const weekdays = strip(inner, 36, 22);
  const streakText =
    streak === 0 ? 'Play today to start a streak' : `Streak: ${streak} ${streak === 1 ? 'day' : 'days'}`;
  return [
    new Panel(MONTH_PANEL),
    ...pager(
      strip(inner, 0, 28),
      'month',
      inWords(date, { month: 'long', year: 'numeric' }),
      calendar.onTurnMonth,
    ),
    {
      area: weekdays,
      paint: (painter) =>
        WEEKDAYS.forEach((name, index) =>
          painter.line(name, column(weekdays, index, 7, 3), {
            size: 14,
            colour: INKS.quiet,
            align: 'center',
          }),
        ),
    },
    ...days.map((day, index) =>
      dayCell(cellAt(Math.floor((index + offset) / 7), day.weekday), day, calendar),
    ),
    new Label(
      strip(inner, inner.height - 34, 30),
      streakText,
      streak === 0
        ? { size: 16, colour: INKS.quiet, align: 'center' }
        : { face: 'arcade', size: 12, colour: INKS.gold, align: 'center' },
    ),
  ];
}

function dayCell(area: Rect, { date, score, hasFriends }: Day, calendar: Calendar): Widget {
  const checked = date === calendar.date;
  const medal = medalFor((score ?? 0) / calendar.events.length);
  return new Radio(area, {
    group: 'day',
    key: date,
    label: inWords(date, { day: 'numeric', month: 'long' }),
    description: `${score === null ? 'Not played' : `${score} points`}.${hasFriends ? " A friend's result is in." : ''}`,
    checked,
    onChoose: () => calendar.onChooseDay(date),
    onConfirm: calendar.dayActions[0]?.[1],
    paint(painter, { focused, hovered }) {
      const isToCome = date > calendar.today;
      const face = checked || hovered ? SURFACES.hover : isToCome ? SURFACES.panel : SURFACES.stripe;
      painter.plate(
        area,
        face,
        checked ? INKS.gold : date === calendar.today ? EDGE : isToCome ? SURFACES.stripe : face,
      );
      const number = {
        size: 15,
        colour: date === calendar.today ? INKS.gold : isToCome ? INKS.quiet : INKS.bright,
      };
      painter.line(String(Number(date.slice(-2))), inset(strip(area, 3, 18), 5, 0), number);
      if (medal !== null) paintMedal(painter, medal, rect(area.x + area.width - 17, area.y + 5, 12, 14));
      const figure = {
        size: 13,
        colour: medal === null ? INKS.quiet : MEDAL_INKS[medal],
        align: 'center',
      } as const;
      if (score !== null || hasFriends)
        painter.line(score === null ? 'vs' : String(score), inset(strip(area, 22, 18), 3, 0), figure);
      if (focused) painter.focusRing(area);
    },
  });
}

function dayPanel({
  date,
  today,
  isFirstTry,
  events,
  rows,
  page,
  dayActions,
  onTurnPage,
}: Calendar): Widget[] {
  const inner = inset(DAY_PANEL, 12);
  const title = `${date === today ? 'Today, ' : ''}${inWords(date, { weekday: 'long', day: 'numeric', month: 'long' })}`;
  const note =
    date > today ? 'Its events are secret until then.' : isFirstTry ? 'Only your first try is ranked.' : '';
  const skipped = page * RESULTS_ON_A_PAGE;
  const top = strip(inner, 0, 26);
  const invitation = { size: 17, colour: INKS.quiet, align: 'center', wrap: true, middle: true } as const;
  const shown = rows.slice(skipped, skipped + RESULTS_ON_A_PAGE);
  return [
    new Panel(DAY_PANEL),
    new Label({ ...top, width: 288 }, title, { tag: 'h2', size: 20, colour: INKS.gold }),
    ...(rows.length > RESULTS_ON_A_PAGE
      ? pager(
          { ...top, x: top.x + top.width - 210, width: 210 },
          'page',
          `${skipped + 1} to ${skipped + shown.length} of ${rows.length}`,
          onTurnPage,
        )
      : [
          new Label({ ...top, x: top.x + 304, width: top.width - 304 }, note, {
            size: 15,
            colour: INKS.quiet,
            align: 'right',
          }),
        ]),
    ...eventRow(strip(inner, 36, 100), events, { isSecret: date > today }),
    ...(rows.length === 0
      ? [
          new Label(inset(strip(inner, 146, 96), 20, 0), INVITATION, invitation),
          ...dayMarks(narrowed(strip(inner, 250, 62), 360), events.length),
        ]
      : new ScoreTable(strip(inner, 150, 170), {
          label: `Results: ${title}`,
          rows: shown,
          places: RESULTS_ON_A_PAGE,
          skipped,
          watch: 'word',
          verb: 'Race',
        }).withButtons()),
    ...dayActions.map(([label, onPress], index) => {
      const area = cellOf(strip(inner, inner.height - 42, 40), index, dayActions.length, 220, 8);
      return new Button(area, label, onPress, {
        key: `day action ${index}`,
        primary: index === 0,
        textSize: dayActions.length > 1 ? 11 : 14,
      });
    }),
  ];
}
