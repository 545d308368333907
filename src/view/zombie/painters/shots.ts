import { add, length, scale, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { BulletKind } from '../../../model/zombie/kinds';
import { GRENADE, PLAYER, TURRET } from '../../../model/zombie/tuning';
import type { Turret } from '../../../model/zombie/weapons/Turret';
import { bake } from '../../core/canvas';
import { drawRing } from '../../core/drawRing';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { PictureCache } from '../../core/PictureCache';
import { SEAT_COLOURS } from '../../core/seatMarks';
import { flipped, placeOf, shows } from '../places';
import type { ZombieDrawContext } from '../ZombieDrawContext';
import { itemSheet } from '../sheets';
import { drawRay, fill } from '../strokes';
import { pointing } from './player';
import { drawShadow } from './zombies';

const TRACERS: Readonly<Record<BulletKind, { head: string; tail: string; tailPx: number; sizePx: number }>> =
  {
    pistol: { head: PALETTE.white, tail: PALETTE.gold, tailPx: 9, sizePx: 2 },
    machineGun: { head: PALETTE.cream, tail: PALETTE.orange, tailPx: 10, sizePx: 1 },
    sniper: { head: PALETTE.white, tail: PALETTE.mist, tailPx: 70, sizePx: 2 },
    laser: { head: PALETTE.white, tail: PALETTE.cyan, tailPx: 36, sizePx: 2 },
    minigun: { head: PALETTE.gold, tail: PALETTE.red, tailPx: 14, sizePx: 2 },
    turret: { head: PALETTE.ice, tail: PALETTE.teal, tailPx: 9, sizePx: 1 },
  };

/** Clear pixels round a tracer, since a canvas blurs the edge of a picture that it turns. */
const TRACER_MARGIN_PX = 3;

const tracers = new PictureCache();

/** It flies to the right. */
function tracerPicture(kind: BulletKind): ImageBitmap {
  const { head, tail, tailPx, sizePx } = TRACERS[kind];
  return tracers.get(kind, () =>
    bake({ width: tailPx + 2 * TRACER_MARGIN_PX, height: 2 * TRACER_MARGIN_PX }, (context) => {
      const halfPx = Math.round(tailPx / 2);
      context.translate(tailPx + TRACER_MARGIN_PX, TRACER_MARGIN_PX);
      fill(context, `${tail}90`, -tailPx, 0, tailPx - halfPx, 1);
      fill(context, tail, -halfPx, 1 - sizePx, halfPx, sizePx);
      fill(context, head, -2, -1, 4, 2);
    }),
  );
}

/** `heading` has y down. The tail is no longer than `flownPx`. */
export function drawTracer(
  context: CanvasRenderingContext2D,
  kind: BulletKind,
  place: Vector,
  heading: Vector,
  flownPx = Infinity,
): void {
  const picture = tracerPicture(kind);
  const { width, height } = picture;
  const shownPx = Math.min(width, Math.max(0, Math.round(flownPx)) + 2 * TRACER_MARGIN_PX);
  if (kind === 'laser') drawGlow(context, PALETTE.blue, place.x, place.y, 13);
  context.save();
  context.transform(heading.x, heading.y, -heading.y, heading.x, place.x, place.y);
  context.translate(TRACER_MARGIN_PX - shownPx, -height / 2);
  context.drawImage(picture, width - shownPx, 0, shownPx, height, 0, 0, shownPx, height);
  context.restore();
}

export function drawShots({ context, world, options, visible }: ZombieDrawContext): void {
  const { bullets, grenades, spits, ticks } = world.arena;
  for (const bullet of bullets) {
    const place = placeOf(bullet, options);
    if (!shows(visible, place, TRACERS.sniper.tailPx)) continue;
    drawTracer(context, bullet.kind, place, flipped(bullet.heading), bullet.flownPx - PLAYER.muzzlePx);
  }

  for (const grenade of grenades) {
    const place = placeOf(grenade, options);
    const flown = grenade.ageTicks / GRENADE.flightTicks;
    const heightPx = (12 + length(grenade.throwOffset) / 5) * 4 * flown * (1 - flown);
    const landing = flipped(add(grenade, scale(grenade.throwOffset, 1 - flown)));
    drawRing(context, landing, GRENADE.radiusPx, { colour: `${PALETTE.gold}90`, stepPx: 5 });
    drawShadow(context, place, 9);
    itemSheet.draw(context, 'grenade', place.x, place.y - heightPx, {
      degrees: 90 * (grenade.ageTicks >> 2),
      halo: PALETTE.cream,
    });
  }

  for (const spit of spits) {
    const place = placeOf(spit, options);
    drawGlow(context, PALETTE.lime, place.x, place.y, 14, 0.7);
    drawRay(context, place, flipped(spit.heading), [-14, -4], {
      colour: PALETTE.green,
      sizePx: 2,
      stepPx: 4,
    });
    itemSheet.draw(context, 'spit', place.x, place.y, { frame: ticks / 5 });
  }
}

export function drawTurret(context: CanvasRenderingContext2D, place: Vector, heading: Vector): void {
  const gun = add(place, scale(heading, 4));
  drawShadow(context, { x: place.x, y: place.y + 10 }, 18);
  itemSheet.draw(context, 'turretBase', place.x, place.y + 6);
  itemSheet.draw(context, 'turretGun', gun.x, gun.y, pointing(heading));
}

export function drawTurretInPlay(
  { context, options, isForTwo }: ZombieDrawContext,
  turret: ReadOnly<Turret>,
): void {
  const place = placeOf(turret, options);
  drawTurret(context, place, flipped(turret.heading));
  fill(context, PALETTE.ink, place.x - 8, place.y + 11, 16, 3);
  const colour = isForTwo ? SEAT_COLOURS[turret.owner.seat] : PALETTE.teal;
  fill(context, colour, place.x - 7, place.y + 12, Math.ceil((14 * turret.rounds) / TURRET.rounds), 1);
}
