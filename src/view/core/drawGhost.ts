import { bake, drawCentred, silhouette, withOpacity, withOutline } from './canvas';
import { keptUntilReset } from './graphicsReset';
import { PALETTE } from './palette';

const OPACITY = 0.55;
const BODY_OPACITY = 0.35;

const ghosts = keptUntilReset(() => new WeakMap<ImageBitmap, ImageBitmap>());

/** A player's picture as a pale, hollow shape. Nothing that can do harm looks like it. Pass a picture that is kept. */
export function drawGhost(
  context: CanvasRenderingContext2D,
  picture: ImageBitmap,
  x: number,
  y: number,
): void {
  const ghost = ghosts().get(picture) ?? bakeGhost(picture);
  ghosts().set(picture, ghost);
  withOpacity(context, OPACITY, () => drawCentred(context, ghost, x, y));
}

function bakeGhost(picture: ImageBitmap): ImageBitmap {
  const outline = withOutline(picture, PALETTE.white);
  return bake(outline, (context) => {
    context.drawImage(outline, 0, 0);
    context.globalCompositeOperation = 'destination-out';
    context.drawImage(picture, 1, 1);
    context.globalCompositeOperation = 'source-over';
    withOpacity(context, BODY_OPACITY, () => context.drawImage(silhouette(picture, PALETTE.white), 1, 1));
  });
}
