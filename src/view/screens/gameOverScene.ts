import type { Mode } from '../../model/core/GameRules';
import type { Rect } from '../../model/core/geometry';
import { SEATS, type Pair } from '../../model/core/seats';
import type { Figure, RunSummary, SeatResult } from '../../model/core/World';
import type { Verdict } from '../../model/records/earnings';
import { SEAT_COLOURS } from '../core/seatMarks';
import { EDGE, INKS, STAGE, SURFACES } from '../theme';
import { Button, paintButton } from '../widgets/Button';
import type { Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import type { Painter } from '../widgets/Painter';
import { Panel } from '../widgets/Panel';
import { column, inset, narrowed, rect, strip } from '../widgets/rects';
import { ScoreTable, type ScoreRow } from '../widgets/ScoreTable';
import { TextField } from '../widgets/TextField';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import { breakdownList } from './breakdownList';
import { bunting, confetti, sunburst } from './celebration';
import { paintTrophy } from './paintTrophy';
import { CONTENT, footer, type FooterAction, type GameLabel } from './parts';
import { seatMark, seatName } from './seatParts';

const RESULT_PANEL = rect(38, 104, 520, 356);
const TABLE_PANEL = rect(570, 104, 352, 356);
const GOALS_HEIGHT = 76;
const FASTEST_HEADING_HEIGHT = 26;

export interface NameEntry {
  readonly value: string;
  readonly onEdit: (value: string) => void;
  readonly onConfirm: () => void;
}

export interface GameOver {
  readonly game: GameLabel;
  readonly subtitle: string;
  readonly won: boolean;
  readonly score: string;
  readonly summary: RunSummary;
  readonly seed: { readonly value: number; readonly onChange: () => void };
  /** The run that this one raced. */
  readonly ghost: { readonly name: string; readonly score: string } | null;
  /** In a run for two: their names, and their scores as they are shown. */
  readonly seats: Pair<Omit<SeatResult, 'score'> & { readonly name: string; readonly score: string }> | null;
  readonly verdict: Verdict;
  /** The titles of the goals that this run was the first to meet. */
  readonly goals: readonly string[];
  readonly rows: readonly ScoreRow[];
  /** After a win in a mode that times them. They go under the scores. */
  readonly fastest?: readonly ScoreRow[];
  readonly places: number;
  /** For a summary with a breakdown, which shares a panel with the top ten. */
  readonly tabs?: { readonly showsScores: boolean; readonly onChange: (showsScores: boolean) => void };
  /** Null once the name is confirmed, or if none is needed. */
  readonly nameEntry: NameEntry | null;
  /** Who the score is stored under; null if it earned no place. */
  readonly signature: { readonly name: string; readonly onChange: () => void } | null;
  readonly actions: readonly [FooterAction, ...FooterAction[]];
  readonly hints: readonly Hint[];
}

export function gameOverScene(end: GameOver): Scene {
  const title = { face: 'arcade', size: 32, align: 'center', shadow: true } as const;
  const winner = end.seats?.findIndex(({ isWinner }) => isWinner) ?? -1;
  const won = end.won || winner >= 0;
  const isDraw = end.summary.isDraw === true;
  const shared = isDraw ? 'A Draw!' : won ? 'You Win!' : 'Game Over';
  const outcome = winner >= 0 ? `Player ${winner + 1} Wins!` : shared;
  return {
    accent: end.game.look.accent,
    focus: end.nameEntry === null ? end.actions[0][0] : 'Name',
    widgets: [
      ...(won && !isDraw ? winnersTrimmings() : []),
      new Label(strip(CONTENT, 20, 44), outcome, {
        ...title,
        tag: 'h1',
        colour: won || isDraw ? INKS.gold : INKS.warning,
      }),
      new Label(strip(CONTENT, 68, 24), end.summary.reason, { size: 18, align: 'center', shadow: true }),
      ...resultPanel(end),
      ...tablePanel(end),
      ...footer(end.actions, end.hints),
      ...raceNotes(end),
    ],
  };
}

/** The button that leads to a big adventure, which stands out from the rest. */
export function adventureAction({ name, description }: Mode, onPress: () => void): FooterAction {
  return [`Try ${name}`, onPress, { ink: INKS.gold, description: `The big adventure. ${description}` }];
}

/** In the top corners of the result. */
function raceNotes({ seed, ghost }: GameOver): Widget[] {
  const row = strip(inset(RESULT_PANEL, 10), 6, 24);
  const area = { ...row, x: row.x + row.width - 138, width: 138 };
  const text = `Seed ${seed.value}`;
  return [
    ...(ghost === null
      ? []
      : [
          new Label({ ...row, width: 170 }, `${ghost.name}'s ghost: ${ghost.score}`, {
            size: 15,
            colour: INKS.quiet,
          }),
        ]),
    new Button(area, text, seed.onChange, {
      name: 'Type a Seed',
      description: text,
      aside: true,
      paint(painter, state) {
        paintButton(painter, area, '', state, {});
        painter.line(text, inset(area, 6, 0), { size: 14, colour: INKS.quiet, align: 'center' });
      },
    }),
  ];
}

function winnersTrimmings(): Widget[] {
  const words = narrowed(strip(STAGE, 12, 84), 620);
  const trophies = [words.x - 50, words.x + words.width - 30].map((x) => rect(x, 22, 80, 72));
  return [
    confetti(STAGE, words),
    ...trophies.map((area): Widget => ({ area, paint: (painter) => paintTrophy(painter, area) })),
  ];
}

function resultPanel(end: GameOver): Widget[] {
  const { game, won, score, summary, verdict, rows, nameEntry, signature } = end;
  // Most games here end only in defeat, so a new best score is celebrated too.
  const celebrates = won || rows[0]?.marked === true;
  const face = inset(RESULT_PANEL, 2);
  const inner = inset(RESULT_PANEL, 20);
  const arcade = { face: 'arcade', align: 'center' } as const;
  const figureRow = strip(inner, 116, 64);
  const widgets = [
    new Panel(RESULT_PANEL, celebrates ? INKS.gold : EDGE),
    ...(celebrates ? [sunburst(face, inner.y + 62), bunting(face)] : []),
    new Label(strip(inner, 6, 16), end.seats === null ? 'Final Score' : 'Together', {
      ...arcade,
      size: 11,
      colour: INKS.quiet,
    }),
    new Label(strip(inner, 34, 56), score, {
      ...arcade,
      size: 44,
      colour: game.look.accent,
      attributes: { 'data-testid': 'score' },
    }),
    ...summary.figures.map((figure, index) =>
      tile(column(figureRow, index, summary.figures.length, 8), figure),
    ),
    new Label(
      strip(inner, end.seats !== null ? 188 : signature === null ? 240 : 200, 24),
      sentenceOf(verdict),
      {
        ...arcade,
        size: 13,
        colour: INKS.gold,
      },
    ),
  ];
  if (end.seats !== null) return [...widgets, ...seatResults(strip(inner, 218, 104), end.seats)];
  if (signature === null) return widgets;
  if (nameEntry === null) {
    return [
      ...widgets,
      new Label(strip(inner, 236, 28), `Signed by ${signature.name}`, { size: 20, align: 'center' }),
      new Button(narrowed(strip(inner, 278, 28), 168), 'Change Name', signature.onChange, { textSize: 9 }),
    ];
  }

  return [
    ...widgets,
    new Label(strip(inner, 232, 20), 'Sign it with your name', {
      size: 16,
      colour: INKS.quiet,
      align: 'center',
    }),
    new TextField(narrowed(strip(inner, 262, 44), 400), { label: 'Name', ...nameEntry }),
  ];
}

function seatResults(row: Rect, seats: NonNullable<GameOver['seats']>): Widget[] {
  return SEATS.flatMap((seat) => {
    const { name, score, note, isWinner } = seats[seat];
    const area = column(row, seat, 2, 8);
    const words = inset(area, 44, 10);
    const trophy = rect(area.x + area.width - 48, area.y, 44, area.height);
    return [
      new Panel(area, SEAT_COLOURS[seat]),
      seatMark({ ...area, x: area.x + 4, width: 44 }, seat, 3),
      seatName(strip(words, 0, 26), seat, name, 20),
      new Label(strip(words, 30, 26), score, { face: 'arcade', size: 18, align: 'center' }),
      new Label(inset(strip(area, 74, 20), 8, 0), note, { size: 15, colour: INKS.quiet, align: 'center' }),
      ...(isWinner
        ? [{ area: trophy, paint: (painter: Painter) => paintTrophy(painter, inset(trophy, 0, 36)) }]
        : []),
    ];
  });
}

function sentenceOf(verdict: Verdict): string {
  switch (verdict.kind) {
    case 'practice':
      return 'Practice is not ranked';
    case 'noPoints':
      return 'No points this time';
    case 'unplaced':
      return 'Outside the top ten this time';
    case 'best':
      return 'A new best score!';
    case 'placed':
      return `Rank ${verdict.rank} of the top ten`;
    case 'placedAssisted':
      return `Rank ${verdict.rank} of the assisted runs`;
  }
}

function tile(area: Rect, { label, value }: Figure): Widget {
  return {
    area,
    element: { key: `figure ${label}`, tag: 'p', text: `${label}: ${value}` },
    paint: (painter) => {
      const inner = inset(area, 6, 10);
      painter.plate(area, SURFACES.stripe);
      painter.line(value, strip(inner, 0, 24), { face: 'arcade', size: 15, align: 'center' });
      painter.line(label, strip(inner, 26, 18), { size: 14, colour: INKS.quiet, align: 'center' });
    },
  };
}

function tablePanel({ game, subtitle, rows, fastest, places, goals, summary, tabs }: GameOver): Widget[] {
  const area = { ...TABLE_PANEL, height: TABLE_PANEL.height - (goals.length === 0 ? 0 : GOALS_HEIGHT + 8) };
  const inner = inset(area, 12);
  const label = `${game.title}: ${subtitle}`;
  const body = strip(inner, 36, inner.height - 36);
  const { breakdown } = summary;
  const heading =
    breakdown === undefined || tabs === undefined
      ? [new Label(strip(inner, 4, 22), label, { tag: 'h2', size: 18, colour: INKS.gold, align: 'center' })]
      : [false, true].map(
          (isScores, index) =>
            new Button(
              column(strip(inner, 0, 28), index, 2, 8),
              isScores ? 'Top Ten' : breakdown.title,
              () => tabs.onChange(isScores),
              { textSize: 9, selected: isScores === tabs.showsScores },
            ),
        );
  return [
    new Panel(area),
    ...heading,
    ...(breakdown !== undefined && tabs?.showsScores === false
      ? breakdownList(body, breakdown.rows)
      : scoreTables(body, label, { rows, fastest, places })),
    ...(goals.length === 0
      ? []
      : goalsPanel(strip(TABLE_PANEL, TABLE_PANEL.height - GOALS_HEIGHT, GOALS_HEIGHT), goals)),
  ];
}

function scoreTables(
  area: Rect,
  label: string,
  { rows, fastest, places }: Pick<GameOver, 'rows' | 'fastest' | 'places'>,
): Widget[] {
  if (fastest === undefined) return [new ScoreTable(area, { label, rows, places })];
  const height = (area.height - FASTEST_HEADING_HEIGHT) / 2;
  const heading = { tag: 'h2', size: 16, colour: INKS.gold, align: 'center' } as const;
  return [
    new ScoreTable(strip(area, 0, height), { label, rows, places }),
    new Label(strip(area, height + 3, 20), 'Fastest wins', heading),
    new ScoreTable(strip(area, area.height - height, height), {
      key: 'fastest',
      label: 'Fastest wins',
      rows: fastest,
      places,
    }),
  ];
}

function goalsPanel(area: Rect, goals: readonly string[]): Widget[] {
  const trophy = rect(area.x + 4, area.y + area.height / 2 - 16, 52, 32);
  const words = inset(rect(area.x + 48, area.y, area.width - 48, area.height), 8);
  const title = { tag: 'h2', face: 'arcade', size: 9, colour: INKS.gold } as const;
  return [
    new Panel(area, INKS.gold),
    { area: trophy, paint: (painter) => paintTrophy(painter, trophy) },
    new Label(strip(words, 0, 14), goals.length === 1 ? 'Goal met' : 'Goals met', title),
    new Label(strip(words, 16, 46), goals.join(', '), { size: goals.length > 4 ? 11 : 15, wrap: true }),
  ];
}
