import type { Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { TICKS_PER_SECOND } from '../../../model/core/time';
import type { Aim, Attempt } from '../../../model/pentathlon/Attempt';
import { medalFor } from '../../../model/pentathlon/tuning';
import { INKS, SURFACES } from '../../theme';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { inset, narrowed, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { leadFigure, type Lead } from '../leadScene';
import { describeEnding } from './describeEnding';
import { MEDAL_INKS, MEDAL_NAMES, paintMedal } from './paintMedal';

const BAR_HEIGHT = 44;
const FIGURE_WIDTH = 112;
const HURRY_SECONDS = 5;

export interface HeatBar {
  readonly attempt: ReadOnly<Attempt>;
  /** Of the count to the start. 0 once it has begun. */
  readonly beat: number;
  readonly count: number;
  readonly aim: Aim | null;
  readonly secondsLeft: number;
  /** The lead is in counts in a tally, and in ticks in a race. */
  readonly ghost: { readonly name: string; readonly lead: number } | null;
  readonly accent: string;
  /** Both on the stage. */
  readonly window: Rect;
  readonly field: Rect;
}

/** What is left of the window for the field, so that the bar covers none of it. */
export function underHeatBar(window: Rect): Rect {
  return strip(window, BAR_HEIGHT, window.height - BAR_HEIGHT);
}

/** The objective, the count and the clock. Words lie over the field only while it stands still. */
export function heatBarScene(heat: HeatBar): Scene {
  const { attempt, beat, count, secondsLeft, ghost, accent, window } = heat;
  const { objective, label, target } = attempt.heat.event;
  const bar = strip(window, 0, BAR_HEIGHT);
  const inner = narrowed(inset(bar, 12, 1), Math.min(bar.width - 24, 936));
  const slot = (fromRight: number): Rect =>
    rect(inner.x + inner.width - fromRight * FIGURE_WIDTH, inner.y, FIGURE_WIDTH, inner.height - 2);
  return {
    widgets: [
      {
        area: bar,
        paint(painter) {
          painter.fill(bar, SURFACES.night);
          painter.fill(
            {
              ...strip(bar, BAR_HEIGHT - 2, 2),
              width: (bar.width * secondsLeft) / attempt.heat.event.seconds,
            },
            accent,
          );
        },
      },
      new Label({ ...inner, width: slot(ghost === null ? 3 : 4).x - inner.x - 8 }, objective, {
        size: 17,
        wrap: true,
        middle: true,
      }),
      ...(ghost === null ? [] : [leadFigure(slot(4), leadOf(ghost, attempt.isRace), SURFACES.night)]),
      figure(slot(3), label, target === undefined ? String(count) : `${count}/${target}`, accent),
      aimFigure(slot(2), heat),
      figure(
        slot(1),
        'Seconds left',
        String(secondsLeft),
        secondsLeft <= HURRY_SECONDS ? INKS.warning : INKS.bright,
      ),
      ...(attempt.isOver ? result(heat) : beat > 0 ? countdown(heat) : []),
    ],
  };
}

function leadOf({ name, lead }: NonNullable<HeatBar['ghost']>, isRace: boolean): Lead {
  if (lead === Infinity) return { name, sign: 1, amount: null };
  // What rounds to nothing is level, and not a lead of 0.0 s.
  const size = isRace ? Math.round((Math.abs(lead) * 10) / TICKS_PER_SECOND) / 10 : Math.abs(lead);
  return {
    name,
    sign: size === 0 ? 0 : Math.sign(lead),
    amount: isRace ? `${size.toFixed(1)} s` : String(size),
  };
}

function aimFigure(area: Rect, { aim, attempt: { isRace } }: HeatBar): Widget {
  if (aim === null) return figure(area, 'For more points', 'Finish', INKS.quiet);
  const caption = `${MEDAL_NAMES[aim.medal]} ${isRace ? 'within' : 'at'}`;
  return figure(area, caption, isRace ? `${aim.mark} s` : String(aim.mark), MEDAL_INKS[aim.medal]);
}

function figure(area: Rect, caption: string, value: string, colour: string): Widget {
  return {
    area,
    element: { key: `figure ${area.x}`, tag: 'p', text: `${caption}: ${value}` },
    paint(painter) {
      const inner = inset(area, 4, 3);
      painter.line(caption, strip(inner, 0, 15), { size: 13, colour: INKS.quiet, align: 'center' });
      painter.line(value, strip(inner, 15, 20), { face: 'arcade', size: 14, colour, align: 'center' });
    },
  };
}

function countdown({ beat, field, accent }: HeatBar): Widget[] {
  const style = {
    face: 'arcade',
    size: 56,
    colour: accent,
    align: 'center',
    shadow: true,
    attributes: { role: 'timer' },
  } as const;
  return [new Label(strip(field, field.height * 0.3, 64), String(beat), style)];
}

function result({ attempt, field, accent }: HeatBar): Widget[] {
  const medal = medalFor(attempt.points);
  const panel = narrowed(strip(field, field.height / 2 - 46, 92), 340);
  const words = inset(
    medal === null ? panel : rect(panel.x + 72, panel.y, panel.width - 72, panel.height),
    14,
  );
  const place = rect(panel.x + 16, panel.y + 16, 60, 60);
  const title = {
    face: 'arcade',
    size: 22,
    colour: medal === null ? INKS.quiet : MEDAL_INKS[medal],
    align: 'center',
    attributes: { role: 'status' },
  } as const;
  return [
    new Panel(panel, accent),
    { area: place, paint: (painter) => medal && paintMedal(painter, medal, place) },
    new Label(strip(words, 4, 28), medal === null ? 'No medal' : `${MEDAL_NAMES[medal]}!`, title),
    new Label(strip(words, 38, 24), describeEnding(attempt), { size: 19, align: 'center' }),
  ];
}
