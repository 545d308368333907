import { clamp, type Rect } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Level } from '../../../model/ninja/map/Level';
import type { Standing } from '../../../model/ninja/standings';
import { CODE } from '../../../model/ninja/tuning';
import { bake } from '../../core/canvas';
import { PictureCache } from '../../core/PictureCache';
import { EDGE, INKS, SURFACES } from '../../theme';
import { Button } from '../../widgets/Button';
import type { Painter } from '../../widgets/Painter';
import { inset, rect, strip } from '../../widgets/rects';
import type { Widget, WidgetState } from '../../widgets/Widget';
import { CELL_PX } from '../layout';
import { paintStill } from '../painters/figures';
import { thingSheet } from '../sheets';

export const CARD_HEIGHT = 97;
const THUMBNAIL = { width: 128, height: 64 };

export interface LevelCard {
  readonly number: number;
  /** Null for two, to whom every map is open, and who earn no stars. */
  readonly standing: Standing | null;
  readonly level: ReadOnly<Level>;
  readonly onPress: () => void;
}

type PaintRecord = (painter: Painter, picture: Rect) => void;

const thumbnails = new PictureCache();

/** `paintRecord` adds what the player has earned to the picture of a level that has been reached. */
export function levelButton(
  area: Rect,
  card: LevelCard,
  description: string,
  paintRecord: PaintRecord,
): Widget {
  const name = `${card.number}. ${card.level.settings.name}`;
  return new Button(area, name, card.onPress, {
    description,
    paint: (painter, state) => paintCard(painter, area, name, card, state, paintRecord),
  });
}

function paintCard(
  painter: Painter,
  area: Rect,
  name: string,
  card: LevelCard,
  state: WidgetState,
  paintRecord: PaintRecord,
): void {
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

  if (standing?.reached === true) paintRecord(painter, picture);
  else if (standing !== null) {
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
function bakeThumbnail({ map, settings }: ReadOnly<Level>): ImageBitmap {
  const start = map.positionOf(Array.from(map.codes).indexOf(CODE.player));
  const around = (at: number, cells: number, seen: number): number =>
    clamp((at + 0.5) * CELL_PX - seen / 2, 0, cells * CELL_PX - seen);
  const area = {
    x: around(start.x, map.width, THUMBNAIL.width),
    y: around(start.y, map.height, THUMBNAIL.height),
    ...THUMBNAIL,
  };
  return bake(THUMBNAIL, (context) => paintStill(context, map, settings, area));
}

export function paintSprite(
  painter: Painter,
  sprite: ImageBitmap,
  x: number,
  y: number,
  scale: number,
): void {
  painter.picture(sprite, rect(x, y, sprite.width * scale, sprite.height * scale));
}
