import type { Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Player } from '../../../model/ninja/cast/Player';
import { MATCH, OFFSETS, SMOKE } from '../../../model/ninja/tuning';
import { withOpacity } from '../../core/canvas';
import { drawGhost } from '../../core/drawGhost';
import { PALETTE } from '../../core/palette';
import { drawSeatMark } from '../../core/seatMarks';
import { pixelsOf, VIEWPORT } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { peopleSheet, thingSheet } from '../sheets';
import { DASH_TINT, drawFigure, FIGURE_LIFT_PX, HERO_ROLES, HIDDEN_HALO, walkingFrameOf } from './figures';

/** The frame of a cloud of smoke in which it has thinned to wisps. */
export const WISPS_FRAME = 4;

/** Two players who are nearer than this are drawn side by side, so that neither hides the other. */
const ELBOW_ROOM_PX = 12;
const SEAT_MARK_LIFT_PX = 20;

/** Clockwise from up. The last is mirrored. */
const GHOST_POSES = ['playerUp', 'playerRight', 'playerDown', 'playerRight'] as const;

export interface PlacedPlayer {
  readonly player: ReadOnly<Player>;
  readonly at: Vector;
}

/** From the back to the front. */
export function placePlayers({ world, camera }: NinjaDrawContext): PlacedPlayer[] {
  const placed = world.village.players.map((player) => ({ player, at: camera.positionOf(player.stride) }));
  const [first, second] = placed;
  if (first === undefined || second === undefined) return placed;
  const gap = Math.hypot(second.at.x - first.at.x, second.at.y - first.at.y);
  const push = Math.round(Math.max(0, ELBOW_ROOM_PX - gap) / 2) * (second.at.x < first.at.x ? -1 : 1);
  return [
    { ...first, at: { x: first.at.x - push, y: first.at.y } },
    { ...second, at: { x: second.at.x + push, y: second.at.y } },
  ].sort((a, b) => a.at.y - b.at.y);
}

export function drawPlayer(drawContext: NinjaDrawContext, { player, at }: PlacedPlayer): void {
  const { context, world, ticks, phaseTicks } = drawContext;
  const { phase } = world;
  const role = HERO_ROLES[player.seat];
  const frame = walkingFrameOf(player, drawContext);

  if (phase.name === 'cleared' || (phase.name === 'roundOver' && phase.result.winner === player.seat)) {
    const hop = Math.abs(Math.sin(phaseTicks / 7)) * 5;
    drawFigure(context, role, 'down', { x: at.x, y: at.y - hop }, { frame: hop > 2 ? 1 : 0 });
  } else if (phase.name === 'roundOver') {
    drawFigure(context, role, 'down', at);
  } else if (phase.name === 'failed') {
    drawFigure(context, role, 'down', at, { degrees: Math.min(90, phaseTicks * 10) });
    thingSheet.draw(context, 'targetAlert', at.x + 4, at.y - 13, { frame: ticks / 10 });
  } else if (player.isDown) {
    drawFigure(context, role, 'down', at, {
      degrees: Math.min(90, (MATCH.downTicks - player.downTicks) * 15),
    });
    thingSheet.draw(context, 'dizzy', at.x + 3, at.y - 11, { frame: ticks / 6 });
    drawTimeLeft(context, at, player.downTicks / MATCH.downTicks, PALETTE.orange);
  } else if (player.isHidden) {
    drawHidden(drawContext, { player, at }, frame);
  } else {
    const back = OFFSETS[player.facing];
    for (const gap of player.isDashing ? [16, 8] : []) {
      const behind = { x: at.x - back.x * gap, y: at.y - back.y * gap };
      withOpacity(context, 4 / gap, () =>
        drawFigure(context, role, player.facing, behind, { frame, tint: DASH_TINT }),
      );
    }
    drawFigure(context, role, player.facing, at, { frame });
  }
}

/** The earlier run that she is racing, while it is on her level. */
export function drawGhostOfRace({ context, world, options: { ghost } }: NinjaDrawContext): void {
  if (ghost?.place !== world.level) return;
  const { x, y } = pixelsOf(ghost);
  const pose = GHOST_POSES[ghost.pose] ?? 'playerDown';
  const style = { frame: 2 * (ghost.x + ghost.y), flip: ghost.pose === GHOST_POSES.length - 1 };
  drawGhost(context, peopleSheet.picture(pose, style), x, y - FIGURE_LIFT_PX);
}

/** What points a player out: for two their seat's mark, and for one an arrow until the level starts. */
export function drawPlayerMark(
  { context, world, ticks, camera }: NinjaDrawContext,
  { player, at }: PlacedPlayer,
): void {
  const bob = world.phase.name === 'ready' ? Math.sin(ticks / 8) * 2 : 0;
  if (world.match !== null) {
    // On the top row it would be under the teacher's bar.
    const fitsAbove = camera.toField(at).y - SEAT_MARK_LIFT_PX > VIEWPORT.y + 2;
    drawSeatMark(context, player.seat, {
      x: at.x,
      y: at.y + bob + (fitsAbove ? -SEAT_MARK_LIFT_PX : SEAT_MARK_LIFT_PX - 4),
    });
  } else if (world.phase.name === 'ready') {
    thingSheet.draw(context, 'pointer', at.x, at.y - 20 + bob, { degrees: 90, halo: PALETTE.white });
  }
}

/** Wisps circle the player, over a bar that shows how long they will last. */
function drawHidden({ context, ticks }: NinjaDrawContext, { player, at }: PlacedPlayer, frame: number): void {
  withOpacity(context, 0.6, () => {
    drawFigure(context, HERO_ROLES[player.seat], player.facing, at, { frame, halo: HIDDEN_HALO });
    thingSheet.draw(context, 'smoke', at.x, at.y, { frame: WISPS_FRAME, degrees: ticks * 4 });
  });
  const share = player.hiddenTicks / SMOKE.hidesTicks;
  drawTimeLeft(context, at, share, share < 0.3 ? PALETTE.red : PALETTE.mist);
}

export function drawTimeLeft(
  context: CanvasRenderingContext2D,
  at: Vector,
  share: number,
  colour: string,
): void {
  context.fillStyle = PALETTE.ink;
  context.fillRect(at.x - 9, at.y + 9, 18, 4);
  context.fillStyle = colour;
  context.fillRect(at.x - 8, at.y + 10, Math.ceil(16 * share), 2);
}
