import { add, clamp, scale, type Vector } from '../../../model/core/geometry';
import { ATTACKS, CHARGE, SLAM, ZOMBIES } from '../../../model/zombie/tuning';
import { degreesOf } from '../../core/interpolate';
import { drawRing } from '../../core/drawRing';
import { PALETTE } from '../../core/palette';
import { flipped, placeOf, shows } from '../places';
import type { ZombieDrawContext } from '../ZombieDrawContext';
import { itemSheet } from '../sheets';
import { drawRay, fillOval } from '../strokes';

const EDGE_ROOM_PX = 7;
export const DANGER_WASH = `${PALETTE.red}40`;

/** A mark where each zombie is about to come in. A boss's shows at the screen's edge wherever it will be. */
export function drawArrivals({ context, world, visible }: ZombieDrawContext): void {
  const { width, height } = world.arena.mode.arena;
  for (const { kind, position, dueTick } of world.spawner.arrivals) {
    const entry = flipped(position);
    if (!ZOMBIES[kind].isBoss && !shows(visible, entry, 1)) continue;
    const inward =
      Math.abs(entry.x) / width >= Math.abs(entry.y) / height
        ? { x: -Math.sign(entry.x), y: 0 }
        : { x: 0, y: -Math.sign(entry.y) };
    const edge = {
      x: clamp(entry.x, visible.x + EDGE_ROOM_PX, visible.x + visible.width - EDGE_ROOM_PX),
      y: clamp(entry.y, visible.y + EDGE_ROOM_PX, visible.y + visible.height - EDGE_ROOM_PX),
    };
    const nudgePx = 3 - (((dueTick - world.arena.ticks) >> 2) % 4);
    const arrow = add(edge, scale(inward, nudgePx + (ZOMBIES[kind].isBoss ? 11 : 0)));
    itemSheet.draw(context, 'warning', arrow.x, arrow.y, { degrees: degreesOf(inward) + 180 });
    if (ZOMBIES[kind].isBoss) itemSheet.draw(context, 'skull', edge.x, edge.y, { halo: PALETTE.red });
  }
}

/** The ground that each signalled attack will cover. It fills as the moment nears. */
export function drawSignals(drawContext: ZombieDrawContext): void {
  const { context, options } = drawContext;
  for (const zombie of drawContext.zombies) {
    const { attack, kind } = zombie;
    if (attack?.name !== 'signalling') continue;
    const place = placeOf(zombie, options);
    const heading = flipped(attack.aim.heading);
    if (kind === 'bigBoss') {
      drawSlamZone(context, flipped(attack.aim.target), 1 - attack.ticksLeft / ATTACKS[kind].signalTicks);
    } else if (kind === 'miniBoss') {
      drawLane(context, place, heading, zombie.radiusPx, 1 - attack.ticksLeft / ATTACKS[kind].signalTicks);
    } else {
      drawRay(context, place, heading, [14, 60], { colour: PALETTE.lime, stepPx: 4 });
    }
  }
}

export function drawSlamZone(
  context: CanvasRenderingContext2D,
  centre: Vector,
  readiness: number,
  radius = SLAM.radiusPx,
): void {
  fillOval(context, DANGER_WASH, centre, radius * readiness);
  drawRing(context, centre, radius, { colour: PALETTE.red, sizePx: 2, stepPx: 5 });
}

function drawLane(
  context: CanvasRenderingContext2D,
  from: Vector,
  heading: Vector,
  halfWidth: number,
  readiness: number,
): void {
  const lengthPx = CHARGE.pxPerTick * CHARGE.ticks;
  context.save();
  context.translate(from.x, from.y);
  context.rotate(Math.atan2(heading.y, heading.x));
  context.fillStyle = DANGER_WASH;
  context.fillRect(halfWidth, -halfWidth, lengthPx * readiness, 2 * halfWidth);
  context.restore();
  for (const side of [-halfWidth, halfWidth]) {
    const start = add(from, { x: -heading.y * side, y: heading.x * side });
    drawRay(context, start, heading, [halfWidth, lengthPx + halfWidth], {
      colour: PALETTE.red,
      sizePx: 2,
      stepPx: 5,
    });
  }
}
