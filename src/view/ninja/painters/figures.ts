import type { Rect, Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Character } from '../../../model/ninja/cast/Character';
import type { Direction } from '../../../model/ninja/map/Direction';
import type { Grid } from '../../../model/ninja/map/MapDraft';
import type { Season } from '../../../model/ninja/map/settings';
import { CODE } from '../../../model/ninja/tuning';
import { PALETTE } from '../../core/palette';
import type { SpriteName, SpriteStyle } from '../../core/SpriteSheet';
import { cellsUnder, pixelsOf } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { peopleSheet, thingSheet } from '../sheets';
import { paintTerrain } from '../terrain/paintTerrain';

export type Role = 'player' | 'rival' | 'monster' | 'target';

/** Who plays in each seat. */
export const HERO_ROLES = ['player', 'rival'] as const;

/** Around a tracker who has sensed her. */
export const HUNTER_HALO = `${PALETTE.red}b0`;
export const HIDDEN_HALO = PALETTE.purple;
/** Of the ghosts that she leaves behind in a dash. */
export const DASH_TINT = PALETTE.ice;

const POSES = { up: 'Up', right: 'Right', down: 'Down', left: 'Right' } as const;

/** A figure is taller than a cell, so its middle is this far above the cell's. */
const FIGURE_LIFT_PX = 3;

/** A character standing in the cell whose middle is `at`. */
export function drawFigure(
  context: CanvasRenderingContext2D,
  role: Role,
  facing: Direction,
  at: Vector,
  style: SpriteStyle = {},
): void {
  thingSheet.draw(context, 'shadow', at.x, at.y + 6);
  peopleSheet.draw(context, `${role}${POSES[facing]}`, at.x, at.y - FIGURE_LIFT_PX, {
    ...style,
    flip: facing === 'left',
  });
}

/** Two frames to a cell, with the other foot forward on every other cell. */
export function walkingFrameOf({ stride }: ReadOnly<Character>, { level, camera }: NinjaDrawContext): number {
  if (stride.isStanding) return 0;
  const { x, y } = level.map.positionOf(stride.destination);
  return ((x + y) % 2) * 2 + (camera.progressOf(stride) < 0.6 ? 1 : 2);
}

export function prepareFigures(): void {
  for (const [facing, pose] of Object.entries(POSES)) {
    for (let frame = 0; frame < peopleSheet.frameCount(`player${pose}`); frame++) {
      const style = { frame, flip: facing === 'left' };
      for (const role of HERO_ROLES) {
        peopleSheet.picture(`${role}${pose}`, { ...style, halo: HIDDEN_HALO });
        peopleSheet.picture(`${role}${pose}`, { ...style, tint: DASH_TINT });
      }
      peopleSheet.picture(`target${pose}`, style);
      peopleSheet.picture(`monster${pose}`, { ...style, halo: HUNTER_HALO });
    }
  }
}

const ROLES: Readonly<Record<number, Role>> = {
  [CODE.player]: 'player',
  [CODE.monster]: 'monster',
  [CODE.target]: 'target',
};

const FIXTURES: Readonly<Record<number, SpriteName<typeof thingSheet>>> = {
  [CODE.wallMovingAcross]: 'wallMovingAcross',
  [CODE.wallMovingDown]: 'wallMovingDown',
  [CODE.monsterSpawn]: 'monsterSpawn',
  [CODE.targetSpawn]: 'targetSpawn',
  [CODE.smokeBomb]: 'smokeBomb',
};

/** A map as its file has it, with everyone at their start: for the editor, the picker and How to Play. */
export function paintStill(
  context: CanvasRenderingContext2D,
  grid: ReadOnly<Grid>,
  season: Season,
  area: Rect,
): void {
  context.save();
  context.translate(-area.x, -area.y);
  paintTerrain(context, grid, season, area);
  for (const cell of cellsUnder(area)) {
    if (cell.x < 0 || cell.x >= grid.width) continue;
    const code = grid.codes[cell.y * grid.width + cell.x] ?? CODE.floor;
    const at = pixelsOf(cell);
    const role = ROLES[code];
    const fixture = FIXTURES[code];
    if (role !== undefined) drawFigure(context, role, 'down', at);
    if (fixture !== undefined) thingSheet.draw(context, fixture, at.x, at.y);
  }
  context.restore();
}
