import type { Mode } from '../../model/core/GameRules';
import type { Rect } from '../../model/core/geometry';
import type { Difficulty } from '../../model/core/RunOptions';
import { bake } from '../core/canvas';
import { ADVENTURE_PICTURE_SIZE, type GameLook } from '../GameLook';
import { EDGE, INKS } from '../theme';
import { Button, paintButton } from '../widgets/Button';
import type { Hint } from '../widgets/KeyHints';
import { Label } from '../widgets/Label';
import type { Painter } from '../widgets/Painter';
import { Panel } from '../widgets/Panel';
import { Radio } from '../widgets/Radio';
import { column, inset, rect, strip } from '../widgets/rects';
import { ScoreTable, type ScoreRow } from '../widgets/ScoreTable';
import type { Widget } from '../widgets/Widget';
import type { Scene } from '../widgets/WidgetLayer';
import { castPicker, type CastSheet } from './castPicker';
import { DIFFICULTY_NAMES, DIFFICULTY_NOTES } from './difficulties';
import { paintTrophy } from './paintTrophy';
import { cellOf, footer, heading, type Action } from './parts';

const STORY_PANEL = rect(38, 66, 404, 396);
const CHOICES_PANEL = rect(454, 66, 468, 396);
const PICTURE_HEIGHT = 225;
/** A tall window enlarges the picture and crops its sides. Any more would cut into its subject. */
const MOST_ENLARGED = 1.4;
const SEATS_BUTTON_WIDTH = 120;
const SEAT_CHOICES = [
  [1, 'One Player'],
  [2, 'Two Players'],
] as const;

interface SetUpSheet {
  readonly title: string;
  readonly look: Pick<GameLook, 'accent' | 'drawAdventure'>;
  readonly mode: Mode;
  /** Empty if the mode has none. */
  readonly difficulties: readonly Difficulty[];
  readonly difficulty: Difficulty;
  readonly cast: CastSheet | null;
  readonly seats: 1 | 2;
  /** Whether each of the mode's own goals is met. */
  readonly goals: readonly boolean[];
  /** The table that this run would enter. */
  readonly scores: readonly ScoreRow[];
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
  readonly onChooseDifficulty: (difficulty: Difficulty) => void;
  readonly onChooseSeats: (seats: 1 | 2) => void;
  readonly onStart: () => void;
}

export function setUpScene(sheet: SetUpSheet): Scene {
  const { title, look, mode, cast, onStart } = sheet;
  const inner = inset(CHOICES_PANEL, 16, 12);
  const middle = strip(inner, 108, 204);
  return {
    accent: look.accent,
    focus: 'Start',
    widgets: [
      heading(`${title}: ${mode.name}`, look.accent),
      ...storyPanel(sheet),
      new Panel(CHOICES_PANEL),
      ...(sheet.difficulties.length > 0 ? difficultyRow(strip(inner, 0, 76), sheet) : []),
      caption(strip(inner, 86, 18), cast?.label ?? 'Best Scores'),
      ...(cast === null ? [bestScores(middle, sheet)] : castPicker(middle, cast, onStart)),
      ...startRow(strip(inner, 326, 42), sheet),
      ...footer(sheet.actions, sheet.hints),
    ],
  };
}

function caption(area: Rect, text: string): Widget {
  return new Label(area, text, { tag: 'h2', face: 'arcade', size: 10, colour: INKS.gold });
}

function storyPanel({ look, mode, goals, cast, scores }: SetUpSheet): Widget[] {
  const inner = inset(STORY_PANEL, 16);
  const [best] = scores;
  const picture = strip(inset(STORY_PANEL, 2), 0, PICTURE_HEIGHT);
  const note = { size: 15, colour: INKS.gold, align: 'center' } as const;
  return [
    new Panel(STORY_PANEL),
    { area: picture, paint: (painter) => paintStory(painter, picture, look) },
    new Label(strip(inner, 222, 70), mode.description, {
      size: 18,
      wrap: true,
      align: 'center',
      middle: true,
    }),
    ...(goals.length === 0 ? [] : [trophyShelf(strip(inner, 304, 24), goals)]),
    ...(cast === null || best === undefined
      ? []
      : [new Label(strip(inner, 342, 20), `Best: ${best.score} by ${best.name}`, note)]),
  ];
}

function paintStory(painter: Painter, area: Rect, look: SetUpSheet['look']): void {
  const share = Math.min(1, MOST_ENLARGED / painter.stretch);
  const picture = bake(ADVENTURE_PICTURE_SIZE, (context) => look.drawAdventure?.(context));
  painter.cover(picture, ADVENTURE_PICTURE_SIZE, inset(area, 0, (area.height * (1 - share)) / 2));
}

function trophyShelf(area: Rect, goals: readonly boolean[]): Widget {
  return {
    area,
    element: {
      key: 'goals',
      tag: 'p',
      text: `Goals met: ${goals.filter(Boolean).length} of ${goals.length}`,
    },
    paint: (painter) =>
      goals.forEach((isMet, index) =>
        paintTrophy(painter, cellOf(area, index, goals.length, 28), isMet ? undefined : EDGE),
      ),
  };
}

function difficultyRow(area: Rect, sheet: SetUpSheet): Widget[] {
  const { difficulties, difficulty, onChooseDifficulty, onStart } = sheet;
  const radios = difficulties.map((each, index) => {
    const cell = column(strip(area, 24, 52), index, difficulties.length, 8);
    const selected = each === difficulty;
    return new Radio(cell, {
      group: 'difficulty',
      label: DIFFICULTY_NAMES[each],
      checked: selected,
      onChoose: () => onChooseDifficulty(each),
      onConfirm: onStart,
      paint: (painter, state) => {
        const words = inset(cell, 6, 0);
        const colour = selected ? state.accent : INKS.bright;
        paintButton(painter, cell, '', state, { selected });
        painter.line(DIFFICULTY_NAMES[each], strip(words, 8, 18), {
          face: 'arcade',
          size: 12,
          colour,
          align: 'center',
        });
        painter.line(DIFFICULTY_NOTES[each], strip(words, 26, 18), {
          size: 13,
          colour: INKS.quiet,
          align: 'center',
        });
      },
    });
  });
  return [caption(strip(area, 2, 18), 'Difficulty'), ...radios];
}

function bestScores(area: Rect, { mode, difficulty, scores }: SetUpSheet): Widget {
  const places = 7;
  const label = `${mode.name} on ${DIFFICULTY_NAMES[difficulty]}`;
  return new ScoreTable(area, { label, rows: scores.slice(0, places), places });
}

function startRow(row: Rect, { mode, seats, onChooseSeats, onStart }: SetUpSheet): Widget[] {
  const choices = mode.hasTwoSeats === true ? SEAT_CHOICES : [];
  const taken = choices.length * (SEATS_BUTTON_WIDTH + 8);
  const cell = (index: number): Rect => ({
    ...row,
    x: row.x + row.width - taken + 8 + index * (SEATS_BUTTON_WIDTH + 8),
    width: SEATS_BUTTON_WIDTH,
  });
  return [
    new Button({ ...row, width: row.width - taken }, 'Start', onStart, { primary: true, textSize: 16 }),
    ...choices.map(
      ([count, label], index) =>
        new Button(cell(index), label, () => onChooseSeats(count), {
          selected: count === seats,
          textSize: 9,
        }),
    ),
  ];
}
