import type { Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { secondsToTicks } from '../../../model/core/time';
import type { MovingWall } from '../../../model/ninja/cast/MovingWall';
import type { NPC } from '../../../model/ninja/cast/NPC';
import type { SpawnPoint } from '../../../model/ninja/cast/SpawnPoint';
import { CODE, OFFSETS } from '../../../model/ninja/tuning';
import { PALETTE } from '../../core/palette';
import { TINY_FONT } from '../../core/PixelFont';
import { CELL_PX } from '../layout';
import { drawCover, drawTricks, nightFigures, type Figure } from '../night/nightVillage';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { thingSheet } from '../sheets';
import { drawFigure, HUNTER_HALOS, MOONLIT_HALO, walkingFrameOf } from './figures';
import { drawGhostOfRace, drawPlayer, drawPlayerMark, placePlayers } from './players';
import { drawPool } from './pools';

const SPAWN_WARNING_TICKS = 60;
const MARK_LIFT_PX = 17;

/** Everyone and everything that the camera sees, from the back to the front. */
export function drawVillage(drawContext: NinjaDrawContext): void {
  const { context, camera } = drawContext;
  const { movingWalls, spawnPoints, smokeBombs } = drawContext.world.village;
  const isSeen = ({ cell }: { readonly cell: number }): boolean => camera.shows(cell);
  const players = placePlayers(drawContext);
  // A pool of light tells a player from a crowd at a glance.
  for (const { at } of players) drawPool(context, PALETTE.cream, at, 22);
  drawGhostOfRace(drawContext);
  for (const point of spawnPoints.filter(isSeen)) drawSpawnPoint(drawContext, point);
  for (const cell of smokeBombs) if (camera.shows(cell)) drawSmokeBomb(drawContext, camera.middleOf(cell));
  for (const wall of movingWalls.filter(isSeen)) drawMovingWall(drawContext, wall);

  const { hasSightLines } = drawContext.level;
  if (hasSightLines) drawTricks(drawContext);
  const figures = (hasSightLines ? nightFigures(drawContext) : dayFigures(drawContext)).sort(
    (a, b) => a.at.y - b.at.y,
  );
  for (const figure of figures) figure.drawBody();
  for (const placed of players) drawPlayer(drawContext, placed);
  if (hasSightLines) drawCover(drawContext);
  for (const figure of figures) figure.drawMark();
  for (const placed of players) drawPlayerMark(drawContext, placed);
}

function dayFigures(drawContext: NinjaDrawContext): Figure[] {
  const { context, camera } = drawContext;
  const { monsters, targets } = drawContext.world.village;
  return [targets, monsters].flatMap((group: readonly ReadOnly<NPC>[]) =>
    group.flatMap((npc, index) => {
      if (!camera.shows(npc.cell)) return [];
      const at = camera.positionOf(npc.stride);
      const style = { frame: walkingFrameOf(npc, drawContext), halo: haloOf(npc, index) };
      return {
        at,
        drawBody: () => drawFigure(context, npc.kind, npc.facing, at, style),
        drawMark: () => drawMark(drawContext, npc, at),
      };
    }),
  );
}

function haloOf({ kind, sensesPlayer }: ReadOnly<NPC>, index: number): string | undefined {
  if (kind === 'target') return undefined;
  return sensesPlayer ? HUNTER_HALOS[index % HUNTER_HALOS.length] : MOONLIT_HALO;
}

function drawMark(drawContext: NinjaDrawContext, npc: ReadOnly<NPC>, at: Vector): void {
  const { context, ticks, world } = drawContext;
  if (npc.sensesPlayer)
    thingSheet.draw(context, `${npc.kind}Alert`, at.x, at.y - MARK_LIFT_PX, { frame: ticks / 10 });
  else if (npc.kind === 'monster' && world.village.players.every(({ isHidden }) => isHidden))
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
