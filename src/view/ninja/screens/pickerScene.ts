import type { Rect } from '../../../model/core/geometry';
import { sumOf } from '../../../model/core/sumOf';
import { MOST_STARS } from '../../../model/ninja/tuning';
import { PALETTE } from '../../core/palette';
import { CONTENT, footer, heading, type Action } from '../../screens/parts';
import { INKS } from '../../theme';
import { Button } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import type { Painter } from '../../widgets/Painter';
import { Panel } from '../../widgets/Panel';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Widget } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { parOf } from '../parOf';
import { peopleSheet, thingSheet } from '../sheets';
import { CARD_HEIGHT, levelButton, paintSprite, type LevelCard } from './levelCard';

const INTRO = strip(CONTENT, 60, 72);
const GRID = strip(CONTENT, 142, 322);
const COLUMNS = 6;

export interface Picker {
  readonly start: Action;
  readonly speech: string;
  readonly cards: readonly LevelCard[];
  readonly actions: readonly Action[];
  readonly hints: readonly Hint[];
}

export function pickerScene({ start, speech, cards, actions, hints }: Picker): Scene {
  const face = rect(INTRO.x + 12, INTRO.y + 16, 52, 54);
  return {
    accent: PALETTE.pink,
    focus: start[0],
    widgets: [
      heading('Sakura', PALETTE.pink),
      new Panel(INTRO),
      {
        area: face,
        paint: (painter) => paintSprite(painter, peopleSheet.picture('teacher'), face.x, face.y + 6, 2),
      },
      new Label(rect(INTRO.x + 78, INTRO.y + 15, 530, 46), speech, { size: 17, wrap: true }),
      new Button(rect(INTRO.x + INTRO.width - 256, INTRO.y + 14, 242, 44), ...start, {
        primary: true,
        textSize: 14,
      }),
      new Panel(GRID),
      ...cards.map((card, index) => cardButton(cellAt(index), card)),
      ...(cards.some(({ standing }) => standing === null)
        ? [rivals(cellAt(cards.length))]
        : tally(cellAt(cards.length), cards)),
      ...footer(actions, hints),
    ],
  };
}

function cellAt(index: number): Rect {
  const row = strip(inset(GRID, 10, 8), Math.floor(index / COLUMNS) * (CARD_HEIGHT + 7), CARD_HEIGHT);
  return column(row, index % COLUMNS, COLUMNS, 9);
}

function cardButton(area: Rect, card: LevelCard): Widget {
  return levelButton(area, card, describe(card), (painter, picture) =>
    paintStars(painter, picture, card.standing?.stars ?? 0),
  );
}

function describe({ standing, level }: LevelCard): string {
  if (standing === null) return `A match on this map, with ${level.targetCount} copies a round`;
  if (!standing.reached) return 'Not reached yet';
  return `Practice. ${standing.stars} of ${MOST_STARS} stars, ${parOf(level)}`;
}

function paintStars(painter: Painter, picture: Rect, stars: number): void {
  for (let star = 0; star < MOST_STARS; star++) {
    const sprite = thingSheet.picture(star < stars ? 'star' : 'noStar');
    paintSprite(painter, sprite, picture.x + picture.width - 62 + star * 20, picture.y + 46, 1.5);
  }
}

function tally(area: Rect, cards: readonly LevelCard[]): Widget[] {
  const earned = sumOf(cards, ({ standing }) => standing?.stars ?? 0);
  return [
    {
      area,
      paint: (painter) =>
        paintSprite(painter, thingSheet.picture('star'), area.x + area.width / 2 - 19, area.y + 16, 3),
    },
    new Label(strip(area, 62, 24), `${earned} of ${cards.length * MOST_STARS} stars`, {
      size: 16,
      align: 'center',
      colour: INKS.gold,
    }),
  ];
}

function rivals(area: Rect): Widget {
  const middle = area.x + area.width / 2;
  return {
    area,
    paint(painter) {
      paintSprite(painter, peopleSheet.picture('playerRight', { frame: 1 }), middle - 54, area.y + 16, 3);
      paintSprite(
        painter,
        peopleSheet.picture('rivalRight', { frame: 1, flip: true }),
        middle + 6,
        area.y + 16,
        3,
      );
    },
  };
}
