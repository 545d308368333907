// What a wave asks for, as it shows in the place itself.
import { clamp, directionTo, lerp, type Vector } from '../../../../model/core/geometry';
import { TASK } from '../../../../model/zombie/escape/tuning';
import { drawRing } from '../../../core/drawRing';
import { drawGlow } from '../../../core/glow';
import { degreesOf } from '../../../core/interpolate';
import { PALETTE } from '../../../core/palette';
import { inset } from '../../../widgets/rects';
import { drawShadow } from '../../painters/zombies';
import { flipped, placeOf, shows } from '../../places';
import { gearSheet, itemSheet } from '../../sheets';
import type { EscapeDrawContext } from '../EscapeDrawContext';

const DOOR_ABOVE_PX = 30;
/** The helicopter comes down as the pad is held. */
const HOVER_PX = { from: 150, to: 26 };
/** The pointer keeps inside the display's panels. */
const POINTER_INSET_PX = { sides: 14, ends: 50 };

export function drawTaskGround({ context, world: { arena, task, phase } }: EscapeDrawContext): void {
  if (arena.wave.tasks.some(({ type }) => type === 'door')) {
    const { x, y } = flipped(arena.plan.placeOf('D'));
    const isOpen = task?.type === 'door';
    if (isOpen) drawGlow(context, PALETTE.lime, x, y - 10, 50);
    gearSheet.draw(context, 'door', x, y - DOOR_ABOVE_PX, { frame: Number(isOpen) });
  }
  if (!task?.place) return;

  const place = flipped(task.place);
  const { type, isRunning } = task;
  if (type === 'keys') {
    drawGlow(context, PALETTE.gold, place.x, place.y, 30);
    drawRing(context, place, TASK.touchPx, { colour: PALETTE.gold, stepPx: 3 });
  }
  if (type !== 'generator' && type !== 'helicopter') return;
  if (isRunning) drawGlow(context, PALETTE.lime, place.x, place.y, TASK.ringPx + 16, 0.35);
  drawRing(context, place, TASK.ringPx, {
    colour: isRunning ? PALETTE.lime : PALETTE.gold,
    sizePx: 2,
    stepPx: isRunning ? 2 : 4,
  });
  if (type === 'helicopter') return drawShadow(context, place, 40 + (60 * task.done) / task.target);
  const frame = isRunning && phase === 'fighting' ? arena.ticks / 4 : 0;
  gearSheet.draw(context, 'generator', place.x, place.y - 4, { frame });
}

/** Behind the players, so that it never hides them. */
export function drawHelicopter({ context, world: { arena, task } }: EscapeDrawContext): void {
  if (task?.type !== 'helicopter' || task.place === null) return;
  const { x, y } = flipped(task.place);
  const heightPx = lerp(HOVER_PX.from, HOVER_PX.to, task.done / task.target) + 2 * Math.sin(arena.ticks / 14);
  gearSheet.draw(context, 'helicopter', x - 10, y - heightPx, { frame: arena.ticks / 2 });
}

/** The key itself, and a pointer at the screen's edge to whatever is wanted beyond it. */
export function drawTaskMarks({
  context,
  world: { arena, task, phase },
  visible,
  options,
}: EscapeDrawContext): void {
  if (!task?.place || phase !== 'fighting') return;
  const place = task.quarry === null ? flipped(task.place) : placeOf(task.quarry, options);
  const bobPx = (arena.ticks >> 3) % 2;
  if (task.type === 'keys')
    gearSheet.draw(context, 'key', place.x, place.y - bobPx, {
      frame: arena.ticks / 12,
      halo: PALETTE.cream,
    });
  if (shows(visible, place, 4)) return;

  const frame = inset(visible, POINTER_INSET_PX.sides, POINTER_INSET_PX.ends);
  const edge: Vector = {
    x: clamp(place.x, frame.x, frame.x + frame.width),
    y: clamp(place.y, frame.y, frame.y + frame.height),
  };
  const way = directionTo(edge, place);
  gearSheet.draw(context, 'pointer', edge.x + way.x * (4 + 2 * bobPx), edge.y + way.y * (4 + 2 * bobPx), {
    degrees: degreesOf(way),
    halo: PALETTE.white,
  });
  const icon = { x: edge.x - 10 * way.x, y: edge.y - 10 * way.y };
  if (task.type === 'keys') gearSheet.draw(context, 'key', icon.x, icon.y);
  if (task.type === 'hunt' || task.type === 'boss')
    itemSheet.draw(context, 'skull', icon.x, icon.y, { halo: PALETTE.red });
}
