import type { Rect, Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Character } from '../../../model/ninja/cast/Character';
import type { Direction } from '../../../model/ninja/map/Direction';
import type { Grid } from '../../../model/ninja/map/MapDraft';
import { NIGHT_CODE, type Breed } from '../../../model/ninja/stealth/tuning';
import { CODE } from '../../../model/ninja/tuning';
import { PALETTE } from '../../core/palette';
import type { SpriteName, SpriteStyle } from '../../core/SpriteSheet';
import { cellsUnder, pixelsOf } from '../layout';
import type { NinjaDrawContext } from '../NinjaDrawContext';
import { nightSheet, peopleSheet, thingSheet } from '../sheets';
import { paintTerrain } from '../terrain/paintTerrain';
import type { Scenery } from '../terrain/seasons';

const DAY_ROLES = ['player', 'rival', 'monster', 'target'] as const;

export type Role = (typeof DAY_ROLES)[number] | Exclude<Breed, 'crow'> | `${Breed}Yoru` | 'drummer';

/** Who plays in each seat. */
export const HERO_ROLES = ['player', 'rival'] as const;

/** Around a tracker who has sensed her. Neighbours in a pack get different ones, so that each keeps a shape of his own. */
export const HUNTER_HALOS = [PALETTE.red, PALETTE.peach, PALETTE.orange] as const;
/** Around any other tracker, who would be lost against the dark, or against his fellows. */
export const MOONLIT_HALO = `${PALETTE.silver}c0`;
export const HIDDEN_HALO = PALETTE.purple;
/** Of the ghosts that she leaves behind in a dash. */
export const DASH_TINT = PALETTE.ice;

const POSES = { up: 'Up', right: 'Right', down: 'Down', left: 'Right' } as const;

/** A figure is taller than a cell, so its middle is this far above the cell's. Ears and horns make it taller still. */
export const FIGURE_LIFT_PX = 3;
const TALL_LIFT_PX = 4;

/** A character standing in the cell whose middle is `at`. */
export function drawFigure(
  context: CanvasRenderingContext2D,
  role: Role,
  facing: Direction,
  at: Vector,
  style: SpriteStyle = {},
): void {
  thingSheet.draw(context, 'shadow', at.x, at.y + 6);
  const turned = { ...style, flip: facing === 'left' };
  if (isDayRole(role))
    peopleSheet.draw(context, `${role}${POSES[facing]}`, at.x, at.y - FIGURE_LIFT_PX, turned);
  else
    nightSheet.draw(
      context,
      `${role}${POSES[facing]}`,
      at.x,
      at.y - (role === 'crowYoru' ? FIGURE_LIFT_PX : TALL_LIFT_PX),
      turned,
    );
}

function isDayRole(role: Role): role is (typeof DAY_ROLES)[number] {
  return DAY_ROLES.some((each) => each === role);
}

/** Two frames to a cell, with the other foot forward on every other cell. */
export function walkingFrameOf({ stride }: ReadOnly<Character>, { level, camera }: NinjaDrawContext): number {
  if (stride.isStanding) return 0;
  const { x, y } = level.map.positionOf(stride.destination);
  return ((x + y) % 2) * 2 + (camera.progressOf(stride) < 0.6 ? 1 : 2);
}

export function* figurePictures(): Generator<ImageBitmap> {
  for (const [facing, pose] of Object.entries(POSES)) {
    for (let frame = 0; frame < peopleSheet.frameCount(`player${pose}`); frame++) {
      const style = { frame, flip: facing === 'left' };
      for (const role of HERO_ROLES) {
        yield peopleSheet.picture(`${role}${pose}`, { ...style, halo: HIDDEN_HALO });
        yield peopleSheet.picture(`${role}${pose}`, { ...style, tint: DASH_TINT });
      }
      yield peopleSheet.picture(`target${pose}`, style);
      for (const halo of [...HUNTER_HALOS, MOONLIT_HALO])
        yield peopleSheet.picture(`monster${pose}`, { ...style, halo });
      for (const breed of ['fox', 'ox', 'hare'] as const)
        yield nightSheet.picture(`${breed}${pose}`, { ...style, halo: MOONLIT_HALO });
    }
  }
}

const ROLES: Readonly<Record<number, Role>> = {
  [CODE.player]: 'player',
  [CODE.monster]: 'monster',
  [CODE.target]: 'target',
  [NIGHT_CODE.fox]: 'fox',
  [NIGHT_CODE.ox]: 'ox',
  [NIGHT_CODE.hare]: 'hare',
  [NIGHT_CODE.drummer]: 'drummer',
  [NIGHT_CODE.rival]: 'rival',
  [NIGHT_CODE.duellist]: 'crowYoru',
};

const FIXTURES: Readonly<Record<number, SpriteName<typeof thingSheet>>> = {
  [CODE.wallMovingAcross]: 'wallMovingAcross',
  [CODE.wallMovingDown]: 'wallMovingDown',
  [CODE.monsterSpawn]: 'monsterSpawn',
  [CODE.targetSpawn]: 'targetSpawn',
  [CODE.smokeBomb]: 'smokeBomb',
};

const NIGHT_FIXTURES: Readonly<Record<number, SpriteName<typeof nightSheet>>> = {
  [NIGHT_CODE.sleeper]: 'sleeper',
  [NIGHT_CODE.log]: 'logIcon',
  [NIGHT_CODE.scroll]: 'scroll',
};

/** A map as its file has it, with everyone at their start: for the editor, the picker and How to Play. */
export function paintStill(
  context: CanvasRenderingContext2D,
  grid: ReadOnly<Grid>,
  scenery: Scenery,
  area: Rect,
): void {
  context.save();
  context.translate(-area.x, -area.y);
  paintTerrain(context, grid, scenery, area);
  for (const cell of cellsUnder(area)) {
    if (cell.x < 0 || cell.x >= grid.width) continue;
    const code = grid.codes[cell.y * grid.width + cell.x] ?? CODE.floor;
    const at = pixelsOf(cell);
    const role = ROLES[code];
    const fixture = FIXTURES[code];
    const nightFixture = NIGHT_FIXTURES[code];
    if (nightFixture !== undefined) nightSheet.draw(context, nightFixture, at.x, at.y);
    if (role !== undefined) drawFigure(context, role, 'down', at);
    if (fixture !== undefined) thingSheet.draw(context, fixture, at.x, at.y);
  }
  context.restore();
}
