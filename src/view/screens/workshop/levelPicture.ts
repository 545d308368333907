import type { Rect } from '../../../model/core/geometry';
import { CARD_SIZE, type Marquee } from '../../GameLook';
import { posterOf } from '../../posters';
import { SURFACES } from '../../theme';
import type { Painter } from '../../widgets/Painter';

/** The game's card, dimmed, stands in for a picture that is not drawn yet or cannot be. */
export function paintLevelPicture(
  painter: Painter,
  area: Rect,
  picture: ImageBitmap | null,
  look: Marquee,
): void {
  const { context } = painter;
  if (picture === null) {
    painter.cover(posterOf(look, 'card'), CARD_SIZE, area);
    painter.fill(area, `${SURFACES.night}b8`);
  } else if (painter.stretch !== 1) {
    painter.upright(area, (upright) => paintLevelPicture(upright, area, picture, look));
  } else if (area.width * context.getTransform().a < picture.width) {
    // Made smaller without blending, it would lose its thin walls.
    context.imageSmoothingEnabled = true;
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, area.x, area.y, area.width, area.height);
  } else {
    painter.picture(picture, area);
  }
}
