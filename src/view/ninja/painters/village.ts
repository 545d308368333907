import type { Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { secondsToTicks } from '../../../model/core/time';
import type { Character } from '../../../model/ninja/cast/Character';
import type { MovingWall } from '../../../model/ninja/cast/MovingWall';
import type { NPC } from '../../../model/ninja/cast/NPC';
import type { SpawnPoint } from '../../../model/ninja/cast/SpawnPoint';
import { CODE, OFFSETS, SMOKE } from '../../../model/ninja/tuning';
import { withOpacity } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { TINY_FONT } from '../../core/PixelFont';
import { CELL_PX } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { thingSheet } from '../sheets';
import { DASH_TINT, drawFigure, HIDDEN_HALO, HUNTER_HALO } from './figures';
import { drawPool } from './pools';

const SPAWN_WARNING_TICKS = 60;
const MARK_LIFT_PX = 17;
/** The frame of a cloud of smoke in which it has thinned to wisps. */
export const WISPS_FRAME = 4;

/** Everyone and everything that the camera sees, from the back to the front. */
export function drawVillage(drawContext: NinjaDrawContext): void {
  const { context, camera } = drawContext;
  const { monsters, targets, movingWalls, spawnPoints, smokeBombs } = drawContext.world.village;
  const isSeen = ({ cell }: { readonly cell: number }): boolean => camera.shows(cell);
  // Her own pool of light tells her from a crowd at a glance.
  drawPool(context, PALETTE.cream, camera.focus, 22);
  for (const point of spawnPoints.filter(isSeen)) drawSpawnPoint(drawContext, point);
  for (const cell of smokeBombs) if (camera.shows(cell)) drawSmokeBomb(drawContext, camera.middleOf(cell));
  for (const wall of movingWalls.filter(isSeen)) drawMovingWall(drawContext, wall);

  const copies = [...targets.filter(isSeen), ...monsters.filter(isSeen)]
    .map((npc) => ({ npc, at: camera.positionOf(npc.stride) }))
    .sort((a, b) => a.at.y - b.at.y);
  for (const { npc, at } of copies)
    drawFigure(context, npc.kind, npc.facing, at, {
      frame: frameOf(npc, drawContext),
      halo: isHunting(npc) ? HUNTER_HALO : undefined,
    });
  drawPlayer(drawContext);
  for (const { npc, at } of copies) drawMark(drawContext, npc, at);
}

function isHunting({ kind, sensesPlayer }: ReadOnly<NPC>): boolean {
  return kind === 'monster' && sensesPlayer;
}

/** Two frames to a cell, with the other foot forward on every other cell. */
function frameOf({ stride }: ReadOnly<Character>, drawContext: NinjaDrawContext): number {
  if (stride.isStanding) return 0;
  const { x, y } = drawContext.level.map.positionOf(stride.destination);
  return ((x + y) % 2) * 2 + (drawContext.camera.progressOf(stride) < 0.6 ? 1 : 2);
}

function drawPlayer(drawContext: NinjaDrawContext): void {
  const { context, world, ticks, phaseTicks, camera } = drawContext;
  const at = camera.focus;
  const { player } = world.village;
  const { phase } = world;
  const frame = frameOf(player, drawContext);

  if (phase.name === 'cleared') {
    const hop = Math.abs(Math.sin(phaseTicks / 7)) * 5;
    drawFigure(context, 'player', 'down', { x: at.x, y: at.y - hop }, { frame: hop > 2 ? 1 : 0 });
  } else if (phase.name === 'failed') {
    drawFigure(context, 'player', 'down', at, { degrees: Math.min(90, phaseTicks * 10) });
    thingSheet.draw(context, 'targetAlert', at.x + 4, at.y - 13, { frame: ticks / 10 });
  } else if (player.isHidden) {
    drawHidden(drawContext, frame);
  } else {
    const back = OFFSETS[player.facing];
    for (const gap of player.isDashing ? [16, 8] : []) {
      const behind = { x: at.x - back.x * gap, y: at.y - back.y * gap };
      withOpacity(context, 4 / gap, () =>
        drawFigure(context, 'player', player.facing, behind, { frame, tint: DASH_TINT }),
      );
    }
    drawFigure(context, 'player', player.facing, at, { frame });
  }
  if (phase.name === 'ready') {
    const bob = Math.sin(ticks / 8) * 2;
    thingSheet.draw(context, 'pointer', at.x, at.y - 20 + bob, {
      degrees: 90,
      halo: PALETTE.white,
    });
  }
}

/** Wisps circle her, and a bar under her shows how long they will last. */
function drawHidden({ context, world, ticks, camera: { focus: at } }: NinjaDrawContext, frame: number): void {
  const { facing, hiddenTicks } = world.village.player;
  withOpacity(context, 0.6, () => {
    drawFigure(context, 'player', facing, at, { frame, halo: HIDDEN_HALO });
    thingSheet.draw(context, 'smoke', at.x, at.y, { frame: WISPS_FRAME, degrees: ticks * 4 });
  });
  const share = hiddenTicks / SMOKE.hidesTicks;
  context.fillStyle = PALETTE.ink;
  context.fillRect(at.x - 9, at.y + 9, 18, 4);
  context.fillStyle = share < 0.3 ? PALETTE.red : PALETTE.mist;
  context.fillRect(at.x - 8, at.y + 10, Math.ceil(16 * share), 2);
}

function drawMark(drawContext: NinjaDrawContext, npc: ReadOnly<NPC>, at: Vector): void {
  const { context, ticks, world } = drawContext;
  if (npc.sensesPlayer)
    thingSheet.draw(context, `${npc.kind}Alert`, at.x, at.y - MARK_LIFT_PX, { frame: ticks / 10 });
  else if (npc.kind === 'monster' && world.village.player.isHidden)
    thingSheet.draw(context, 'baffled', at.x, at.y - MARK_LIFT_PX);
}

function drawSpawnPoint(drawContext: NinjaDrawContext, point: ReadOnly<SpawnPoint>): void {
  const { context, camera } = drawContext;
  const { spawnCount, spawnEvery } = drawContext.level.settings;
  const { x, y } = camera.middleOf(point.cell);
  const left = spawnCount - point.released;
  const isDue = left > 0 && point.waitedTicks > secondsToTicks(spawnEvery) - SPAWN_WARNING_TICKS;
  const shake = isDue ? Math.round(Math.sin(drawContext.ticks)) : 0;
  const name = point.releases === CODE.monster ? 'monsterSpawn' : 'targetSpawn';
  thingSheet.draw(context, 'shadow', x, y + 6);
  thingSheet.draw(context, name, x + shake, y, { frame: left === 0 ? 2 : Number(isDue) });
  if (left > 0) TINY_FONT.draw(context, String(left), x + 6, y + 3, { outline: PALETTE.ink });
}

function drawSmokeBomb({ context, ticks }: NinjaDrawContext, { x, y }: Vector): void {
  thingSheet.draw(context, 'shadow', x, y + 5);
  drawPool(context, PALETTE.pink, { x, y }, 13);
  thingSheet.draw(context, 'smokeBomb', x, y - 2 + Math.sin(ticks / 12) * 1.5, { frame: ticks / 6 });
}

function drawMovingWall(drawContext: NinjaDrawContext, wall: ReadOnly<MovingWall>): void {
  const { context, camera } = drawContext;
  const { x, y } = camera.positionOf(wall.stride);
  context.fillStyle = `${PALETTE.night}50`;
  context.fillRect(x - CELL_PX / 2 + 2, y - CELL_PX / 2 + 3, CELL_PX, CELL_PX);
  thingSheet.draw(context, OFFSETS[wall.heading].x === 0 ? 'wallMovingDown' : 'wallMovingAcross', x, y - 1);
}
