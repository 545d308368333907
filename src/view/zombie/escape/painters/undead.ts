import { add, scale } from '../../../../model/core/geometry';
import type { ReadOnly } from '../../../../model/core/ReadOnly';
import type { Undead } from '../../../../model/zombie/escape/undead/Undead';
import { drawGlow } from '../../../core/glow';
import { PALETTE } from '../../../core/palette';
import { drawCrowd, drawHealth, hitTintOf } from '../../painters/zombies';
import { flipped, placeOf } from '../../places';
import { figureSheet, gearSheet } from '../../sheets';
import type { EscapeDrawContext } from '../EscapeDrawContext';
import { poseOf } from '../figures';

/** Below this many, every wounded zombie shows its health. */
const FEW = 40;
const CHILL_TINT = `${PALETTE.cyan}90`;
const BOSS_HALO = PALETTE.red;
const SHIELD_OUT_PX = 9;

export function drawUndead(drawContext: EscapeDrawContext): void {
  const { context, zombies, options, world } = drawContext;
  const { ticks } = world.arena;
  for (const zombie of zombies) {
    if (zombie.phase === 0) continue;
    const { x, y } = placeOf(zombie, options);
    drawGlow(context, PALETTE.red, x, y, 36 + 12 * zombie.phase, 0.7);
  }
  drawCrowd(drawContext, zombies, (zombie) => poseOf(zombie, ticks));
  for (const zombie of zombies) if (!zombie.spec.isBoss) drawCondition(drawContext, zombie);
}

/** Again and outlined, so that neither a crowd nor red ground hides one. */
export function drawBosses(drawContext: EscapeDrawContext): void {
  const { context, zombies, options, world } = drawContext;
  for (const boss of zombies.filter(({ spec }) => spec.isBoss)) {
    const { x, y } = placeOf(boss, options);
    const { figure, frame, flip } = poseOf(boss, world.arena.ticks);
    figureSheet.draw(context, figure, x, y, { frame, flip, halo: BOSS_HALO });
    drawCondition(drawContext, boss);
  }
}

/** All that tells one zombie from its neighbours: a wound, a shield, fire, frost, haste, or a mark. */
function drawCondition(
  { context, options, world, zombies }: EscapeDrawContext,
  zombie: ReadOnly<Undead>,
): void {
  const { id, kind, spec, guard, burn, isMarked, flashTicks, chillTicks, hasteTicks, stunTicks } = zombie;
  const tint = flashTicks > 2 ? hitTintOf(spec) : chillTicks > 0 ? CHILL_TINT : undefined;
  const halo = isMarked ? PALETTE.white : hasteTicks > 0 ? PALETTE.pink : undefined;
  const isWounded = zombie.health < zombie.fullHealth && kind !== 'frail' && !spec.isBoss && !zombie.isBuried;
  const hasBar = isMarked || (isWounded && (zombies.length < FEW || spec.weight > 1));
  if ((tint ?? halo) === undefined && guard === null && burn === null && stunTicks === 0 && !hasBar) return;

  const { ticks } = world.arena;
  const place = placeOf(zombie, options);
  const { x, y } = place;
  const { figure, frame, flip } = poseOf(zombie, ticks);
  const headY = y - figureSheet.picture(figure).height / 2;
  if (halo !== undefined) figureSheet.draw(context, figure, x, y, { frame, flip, halo });
  if (isMarked) gearSheet.draw(context, 'quarry', x, headY - 11 - ((ticks >> 3) % 2));
  if (tint !== undefined) figureSheet.draw(context, figure, x, y, { frame, flip, tint });
  if (guard !== null) {
    const held = add(place, scale(flipped(guard), SHIELD_OUT_PX));
    gearSheet.draw(context, 'shield', held.x, held.y + 1, { degrees: Math.abs(guard.y) > 0.75 ? 90 : 0 });
  }
  if (burn !== null) gearSheet.draw(context, 'flame', x + (id % 5) - 2, headY + 3, { frame: ticks / 5 + id });
  else if (chillTicks > 0 && kind !== 'frail') gearSheet.draw(context, 'frost', x + 5, headY + 2);
  if (stunTicks > 0) gearSheet.draw(context, 'stars', x, headY - 1, { frame: ticks / 6 });
  if (hasBar) drawHealth(context, zombie, place, figure, isMarked ? 2 : 1);
}
