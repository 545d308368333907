import { clamp, type Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { formatTicks } from '../../../model/core/time';
import type { Standing } from '../../../model/ninja/Campaign';
import type { Level } from '../../../model/ninja/map/Level';
import { CODE, MOST_STARS } from '../../../model/ninja/tuning';
import { bake } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { CONTENT, footer, heading, type Action } from '../../screens/parts';
import { EDGE, INKS, SURFACES } from '../../theme';
import { Button } from '../../widgets/Button';
import type { Hint } from '../../widgets/KeyHints';
import { Label } from '../../widgets/Label';
import type { Painter } from '../../widgets/Painter';
import { Panel } from '../../widgets/Panel';
import { column, inset, rect, strip } from '../../widgets/rects';
import type { Widget, WidgetState } from '../../widgets/Widget';
import type { Scene } from '../../widgets/WidgetLayer';
import { CELL_PX } from '../layout';
import { paintStill } from '../painters/figures';
import { peopleSheet, thingSheet } from '../sheets';

const INTRO = strip(CONTENT, 60, 72);
const GRID = strip(CONTENT, 142, 322);
const COLUMNS = 6;
const CARD_HEIGHT = 97;
const THUMBNAIL = { width: 128, height: 64 };

interface PickerCard {
  readonly number: number;
  /** Null for two, to whom every map is open, and who earn no stars. */
  readonly standing: Standing | null;
  readonly level: ReadOnly<Level>;
  readonly onPress: () => void;
}

export interface Picker {
  readonly start: Action;
  readonly speech: string;
  readonly cards: readonly PickerCard[];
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

function cardButton(area: Rect, card: PickerCard): Widget {
  const { number, level, onPress } = card;
  const name = `${number}. ${level.settings.name}`;
  return new Button(area, name, onPress, {
    description: describe(card),
    paint: (painter, state) => paintCard(painter, area, name, card, state),
  });
}

function describe({ standing, level }: PickerCard): string {
  if (standing === null) return `A match on this map, with ${level.targetCount} copies a round`;
  if (!standing.reached) return 'Not reached yet';
  return `Practice. ${standing.stars} of ${MOST_STARS} stars, par ${formatTicks(level.parTicks)}`;
}

const thumbnails = new PictureCache();

function paintCard(painter: Painter, area: Rect, name: string, card: PickerCard, state: WidgetState): void {
  const { standing } = card;
  const isLit = state.focused || state.hovered;
  const picture = strip(inset(area, 3), 0, 66);
  painter.plate(area, isLit ? SURFACES.hover : SURFACES.control, isLit ? state.accent : EDGE);
  painter.picture(
    thumbnails.get(name, () => bakeThumbnail(card.level)),
    picture,
  );
  painter.line(name, strip(inset(area, 6, 0), 71, 23), {
    size: 14,
    align: 'center',
    colour: standing?.reached === false ? INKS.quiet : INKS.bright,
  });

  if (standing?.reached === true) {
    for (let star = 0; star < MOST_STARS; star++) {
      const sprite = thingSheet.picture(star < standing.stars ? 'star' : 'noStar');
      paintSprite(painter, sprite, picture.x + picture.width - 62 + star * 20, picture.y + 46, 1.5);
    }
  } else if (standing !== null) {
    painter.fill(picture, `${SURFACES.night}a8`);
    paintSprite(
      painter,
      thingSheet.picture('padlock'),
      picture.x + picture.width / 2 - 13,
      picture.y + 19,
      3,
    );
  }
  if (state.focused) painter.focusRing(area);
}

/** The ground around where she starts. */
function bakeThumbnail({ map, settings }: ReadOnly<Level>): HTMLCanvasElement {
  const start = map.positionOf(Array.from(map.codes).indexOf(CODE.player));
  const around = (at: number, cells: number, seen: number): number =>
    clamp((at + 0.5) * CELL_PX - seen / 2, 0, cells * CELL_PX - seen);
  const area = {
    x: around(start.x, map.width, THUMBNAIL.width),
    y: around(start.y, map.height, THUMBNAIL.height),
    ...THUMBNAIL,
  };
  return bake(THUMBNAIL, (context) => paintStill(context, map, settings.season, area));
}

function tally(area: Rect, cards: readonly PickerCard[]): Widget[] {
  const earned = cards.reduce((sum, { standing }) => sum + (standing?.stars ?? 0), 0);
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

function paintSprite(painter: Painter, sprite: HTMLCanvasElement, x: number, y: number, scale: number): void {
  painter.picture(sprite, rect(x, y, sprite.width * scale, sprite.height * scale));
}
