import type { Placing } from '../../../model/pentathlon/Contest';
import { medalFor } from '../../../model/pentathlon/tuning';
import { INKS } from '../../theme';
import { KeyHints, type Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import { Panel } from '../../widgets/Panel';
import { inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { bunting, sunburst } from '../celebration';
import { CONTENT, footer, heading, withFirstPrimary, type Action } from '../parts';
import { briefing, dayMarkOf, dayMarks, eventRow, type EventCard } from './eventParts';
import { paintMedal } from './paintMedal';
import { placingsTable } from './placingsTable';
import { podium } from './podium';

const MAIN_PANEL = rect(38, 194, 566, 268);
const TABLE_PANEL = rect(616, 194, 306, 268);
const ROWS_ABOVE_MARKS = 3;
const HINTS_ON_A_LINE = 4;

export interface NextUp {
  readonly card: EventCard;
  /** In a party, whose turn it is. */
  readonly player: string | null;
  readonly ghost: { readonly name: string; readonly points: number } | null;
  readonly controls: readonly Hint[];
}

interface Standings {
  readonly title: string;
  readonly events: readonly EventCard[];
  /** Among `events`. It and `next` are null once all is played. */
  readonly current: number | null;
  readonly next: NextUp | null;
  readonly placings: readonly Placing[];
  readonly hasPodium: boolean;
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
}

export function standingsScene(standings: Standings): Scene {
  const { title, events, current, next, placings, hasPodium, actions, hints } = standings;
  const inner = inset(TABLE_PANEL, 10);
  return {
    accent: next?.card.game.look.accent ?? INKS.gold,
    focus: actions[0]?.[0],
    widgets: [
      heading(title, INKS.gold),
      ...eventRow(strip(CONTENT, 66, 116), events, { current: current ?? -1 }),
      ...(next === null ? ending(standings) : nextPanel(next)),
      new Panel(TABLE_PANEL),
      new Label(strip(inner, 2, 22), 'Standings', {
        tag: 'h2',
        face: 'arcade',
        size: 11,
        colour: INKS.gold,
        align: 'center',
      }),
      ...placingsTable(strip(inner, 32, inner.height - 28), placings),
      ...(hasPodium || placings.length > ROWS_ABOVE_MARKS
        ? []
        : dayMarks(strip(inner, inner.height - 60, 60), events.length)),
      ...footer(withFirstPrimary(actions), hints),
    ],
  };
}

function nextPanel({ card, player, ghost, controls }: NextUp): Widget[] {
  const inner = inset(MAIN_PANEL, 18, 14);
  const half = Math.ceil(controls.length / 2);
  const lines =
    controls.length > HINTS_ON_A_LINE ? [controls.slice(0, half), controls.slice(half)] : [controls];
  const whose = player === null ? `Next: ${card.game.title}` : `${player}'s turn, at ${card.game.title}`;
  return [
    new Panel(MAIN_PANEL, card.game.look.accent),
    new Label(strip(inner, 0, 24), whose, {
      size: player === null ? 16 : 22,
      colour: player === null ? INKS.quiet : INKS.gold,
    }),
    ...briefing(strip(inner, 32, 0), card),
    new Label(strip(inner, 114, 20), ghost === null ? '' : `Ghost: ${ghost.name}, ${ghost.points} points`, {
      size: 15,
      colour: INKS.gold,
      align: 'right',
    }),
    ...lines.map(
      (line, index) => new KeyHints(strip(inner, 218 - (lines.length - 1 - index) * 26, 24), line, 'line'),
    ),
  ];
}

function ending({ events, placings, hasPodium }: Standings): Widget[] {
  const face = inset(MAIN_PANEL, 2);
  const trimmings = [new Panel(MAIN_PANEL, INKS.gold), sunburst(face, face.y + 80), bunting(face)];
  if (hasPodium) return [...trimmings, ...podium(inset(MAIN_PANEL, 16, 10), placings)];

  const score = events.reduce((sum, { points }) => sum + (points ?? 0), 0);
  const medal = medalFor(score / events.length);
  const place = strip(face, 34, 96);
  return [
    ...(medal === null ? [new Panel(MAIN_PANEL)] : trimmings),
    { area: place, paint: (painter) => paintMedal(painter, medal, place) },
    new Label(strip(face, 146, 56), String(score), {
      face: 'arcade',
      size: 44,
      colour: INKS.gold,
      align: 'center',
      attributes: { 'data-testid': 'score' },
    }),
    new Label(
      strip(face, 212, 24),
      medal === null
        ? `points: ${dayMarkOf('bronze', events.length) - score} short of bronze`
        : `points: a ${medal} day`,
      {
        size: 19,
        align: 'center',
      },
    ),
  ];
}
