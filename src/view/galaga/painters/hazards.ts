import type { ReadOnly } from '../../../model/core/ReadOnly';
import { FIELD } from '../../../model/galaga/tuning';
import type { Convoy } from '../../../model/galaga/voyage/hazards/Convoy';
import type { Tide } from '../../../model/galaga/voyage/hazards/Tide';
import { CONVOY, FLARES, ROCKS, TIDE, WALLS } from '../../../model/galaga/voyage/tuning';
import { bakePixels } from '../../core/canvas';
import { ditheredStep } from '../../core/dither';
import { drawGlow } from '../../core/glow';
import { positionAt } from '../../core/interpolate';
import { scatter } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { drawLightning } from '../effects/Arcs';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { HOT_LASER } from '../laser';
import { hazardSheet } from '../sheets';
import { combCellAt } from '../sky/comb';
import { drawBand, drawBurningLane } from './attacks';

const WALL = { cellPx: 14, lipPx: 3 };
const TIDE_STREAKS = 26;

/** The part of a sector's hazard that lies under the ships and their shots. */
export function drawHazard(drawContext: GalagaDrawContext): void {
  const { context, world, blend, ticks, reducedMotion } = drawContext;
  const { hazard } = world.field;
  switch (hazard?.kind) {
    case 'lenses':
      for (const { x, y } of hazard.places) {
        drawGlow(context, PALETTE.blue, x, y, 16, 0.6);
        hazardSheet.draw(context, 'lens', x, y, { frame: ticks / 10 });
      }
      return;
    case 'rocks':
      for (const rock of hazard.rocks) {
        const { x, y } = positionAt(rock, blend);
        const name = rock.radiusPx === ROCKS.sizes[0].radiusPx ? 'smallRock' : 'largeRock';
        hazardSheet.draw(context, name, x, y, { frame: rock.y });
      }
      return;
    case 'convoy':
      return drawConvoy(drawContext, hazard);
    case 'merging':
      for (const { first, second } of hazard.pairs) {
        drawGlow(context, PALETTE.lime, (first.x + second.x) / 2, (first.y + second.y) / 2, 22);
        drawLightning(context, first, second, PALETTE.lime, Math.floor(ticks / 5));
      }
      return;
    case 'flares':
      if (hazard.lane === null) return;
      if (hazard.ticksToBurn > 0)
        drawBand(drawContext, hazard.lane, 1 - hazard.ticksToBurn / FLARES.signalTicks);
      else drawBurningLane(context, hazard.lane, HOT_LASER, reducedMotion ? 0 : ticks);
      return;
    case 'tide':
      return drawTide(context, hazard);
    case 'walls':
      drawWall(context, hazard.gap.left, false);
      drawWall(context, FIELD.width - hazard.gap.right, true);
      return;
    default:
      return;
  }
}

const pictures = new PictureCache();

/** A dotted line shows which freighter each torpedo is bound for. */
function drawConvoy({ context, world, ticks }: GalagaDrawContext, { freighters }: ReadOnly<Convoy>): void {
  context.fillStyle = `${PALETTE.gold}90`;
  for (const { kind, x, y, heading } of world.field.enemyShots) {
    if (kind !== 'torpedo') continue;
    for (let dotY = CONVOY.y; dotY > y; dotY -= 6)
      context.fillRect(Math.round(x + ((dotY - y) * heading.x) / heading.y), dotY, 1, 1);
  }
  for (const { x, y, health } of freighters) {
    const name = health < CONVOY.health ? 'freighterHurt' : 'freighter';
    hazardSheet.draw(context, name, x, y + Math.sin(ticks / 30 + x), { frame: ticks / 8 });
  }
}

/** Dust streams the way of the pull, in streaks as long as it is strong. */
function drawTide(context: CanvasRenderingContext2D, { pull, ticks }: ReadOnly<Tide>): void {
  const carriedPx = -220 * Math.cos((2 * Math.PI * ticks) / TIDE.swingTicks);
  context.fillStyle = `${PALETTE.purple}a0`;
  for (let streak = 0; streak < TIDE_STREAKS; streak++) {
    const x =
      (scatter(streak, 0) * FIELD.width + (carriedPx + 220) * (0.7 + scatter(streak, 2))) % FIELD.width;
    context.fillRect(Math.round(x), Math.round(scatter(streak, 1) * FIELD.height), Math.round(14 * pull), 1);
  }
}

function drawWall(context: CanvasRenderingContext2D, reachPx: number, isRight: boolean): void {
  context.save();
  if (isRight) context.transform(-1, 0, 0, 1, FIELD.width, 0);
  context.drawImage(wallPicture(), Math.round(reachPx) - WALLS.mostPx, WALLS.topY);
  context.restore();
}

/** Comb with a fleshy lip, which rounds off toward the top. */
function wallPicture(): ImageBitmap {
  const { maroon, crimson, magenta, pink, ink, umber, brown, clay, orange } = PALETTE;
  const size = { width: WALLS.mostPx, height: FIELD.height - WALLS.topY };
  return pictures.get('wall', () =>
    bakePixels(size, (x, y) => {
      const edge =
        size.width * Math.sqrt(Math.max(0, 1 - Math.max(0, 1 - y / 56) ** 2)) - 1.5 * (1 + Math.sin(y / 2.2));
      const depth = edge - x;
      if (depth < 0) return undefined;
      if (depth < 1) return ink;
      if (depth < 2 * WALL.lipPx) return [pink, magenta, magenta, crimson, maroon][Math.floor(depth) - 1];
      const { rim } = combCellAt(x, y, WALL.cellPx);
      return rim > 0.8 ? clay : ditheredStep([orange, brown, umber], rim * 1.6, x, y);
    }),
  );
}
