// How a story opens and closes: with the planet, seen from far off, unless it has a world of its own.
import { clamp } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { secondsToTicks } from '../../../model/core/time';
import type { CyberionWorld } from '../../../model/cyberion/CyberionWorld';
import { FIELD } from '../../../model/cyberion/tuning';
import { withOpacity } from '../../core/canvas';
import { FONT } from '../../core/PixelFont';
import { COLOURS } from '../colours';
import type { CyberionDrawContext } from '../CyberionDrawContext';
import { CENTRE_X } from '../layout';
import { fill, WHOLE_FIELD } from './fill';
import { drawPlanet, LANDFALL } from './planet';

const DIVE_TICKS = secondsToTicks(1.6);
const DIVE_ZOOM = 5;
const CLOSING_TICKS = secondsToTicks(0.8);

/** From 0 in space to 1 on the ground. The last two pages of an intro are told over the first scene, but never its first. */
export function descentOf({
  narration: { pagesRead, pagesLeft },
  quietTicks,
}: ReadOnly<CyberionWorld>): number {
  if (pagesRead === 0 || pagesLeft > 2) return 0;
  return pagesLeft === 2 || pagesRead === 1 ? Math.min(1, quietTicks / DIVE_TICKS) : 1;
}

/** Goes over the first scene, which shows through as the planet comes near. */
export function drawOpening(drawContext: CyberionDrawContext): void {
  const { context, world, reducedMotion } = drawContext;
  const descent = descentOf(world);
  if (descent === 1) return;
  if (world.adventure.settings.hasOwnWorld) return drawTitlePicture(drawContext, 1 - descent);
  const zoom = reducedMotion ? 1 : 1 + DIVE_ZOOM * descent ** 2;
  context.save();
  context.translate(LANDFALL.x * (1 - zoom), LANDFALL.y * (1 - zoom));
  context.scale(zoom, zoom);
  withOpacity(context, 2.2 * (1 - descent), () => drawPlanet(context, 'evening', world.ticks));
  context.restore();
}

/** Goes over the last scene. A story that is won on the planet ends in daylight; any other only grows dark. */
export function drawClosing({ context, world, ticksSinceEnd }: CyberionDrawContext): void {
  const share = clamp(ticksSinceEnd / CLOSING_TICKS, 0, 1);
  const { settings } = world.adventure;
  if (world.outcome === 'lost' || settings.hasOwnWorld)
    return withOpacity(context, share * 0.6, () => fill(context, WHOLE_FIELD, COLOURS.abyss));
  withOpacity(context, share, () => drawPlanet(context, 'morning', ticksSinceEnd));
  if (settings.isReworded('finish')) return;
  withOpacity(context, ticksSinceEnd / CLOSING_TICKS - 0.8, () =>
    FONT.draw(context, 'THE END', CENTRE_X + 8, 144, {
      align: 'centre',
      scale: 2,
      colour: [COLOURS.paper, COLOURS.gold],
      outline: COLOURS.abyss,
    }),
  );
}

/** With none, the first scene stands in. */
function drawTitlePicture({ context, world, pictures }: CyberionDrawContext, opacity: number): void {
  const picture = pictures.find(`title/${world.adventure.settings.titlePicture}`);
  if (picture !== undefined)
    withOpacity(context, opacity, () => context.drawImage(picture, 0, 0, FIELD.width, FIELD.height));
}
