import type { Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { FIELD, HORDE_ARENA, ZOMBIES } from '../../../model/zombie/tuning';
import type { ZombieWorld } from '../../../model/zombie/ZombieWorld';
import { bake, bakePixels } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { TINY_FONT } from '../../core/PixelFont';
import type { ZombieDrawContext } from '../ZombieDrawContext';
import { fill } from '../strokes';

const PX_PER_DOT = 30;
const SIZE = { width: HORDE_ARENA.width / PX_PER_DOT, height: HORDE_ARENA.height / PX_PER_DOT };
const CORNER = { x: FIELD.width - SIZE.width - 4, y: FIELD.height - SIZE.height - 4 };
const SWEEP_EVERY_TICKS = 12;

/** By how many zombies stand in a dot. */
const DENSITY = ['#0b0a1ad0', PALETTE.forest, PALETTE.green, PALETTE.green, PALETTE.lime];

/** Horde's map of the whole arena, to find the gaps in the crowd by. */
export class Radar {
  private sweep: { readonly number: number; readonly picture: HTMLCanvasElement } | null = null;

  draw({ context, world }: ZombieDrawContext): void {
    const number = Math.floor(world.arena.ticks / SWEEP_EVERY_TICKS);
    if (this.sweep?.number !== number) this.sweep = { number, picture: bakeSweep(world) };
    context.drawImage(this.sweep.picture, CORNER.x, CORNER.y);
    context.strokeStyle = PALETTE.steel;
    context.strokeRect(CORNER.x - 0.5, CORNER.y - 0.5, SIZE.width + 1, SIZE.height + 1);

    const { x, y } = dotOf(world.player);
    fill(context, PALETTE.ink, CORNER.x + x - 2, CORNER.y + y - 2, 5, 5);
    fill(context, PALETTE.white, CORNER.x + x - 1, CORNER.y + y - 1, 3, 3);
    TINY_FONT.draw(context, `WALKING ${world.arena.zombies.length}`, CORNER.x + SIZE.width, CORNER.y - 8, {
      colour: PALETTE.lime,
      outline: PALETTE.ink,
      align: 'right',
    });
  }
}

function dotOf({ x, y }: Vector): Vector {
  return {
    x: Math.min(SIZE.width - 1, Math.floor(SIZE.width / 2 + x / PX_PER_DOT)),
    y: Math.min(SIZE.height - 1, Math.floor(SIZE.height / 2 - y / PX_PER_DOT)),
  };
}

function bakeSweep({ arena: { zombies } }: ReadOnly<ZombieWorld>): HTMLCanvasElement {
  const counts = new Uint16Array(SIZE.width * SIZE.height);
  for (const { x, y } of zombies.map(dotOf))
    counts[y * SIZE.width + x] = (counts[y * SIZE.width + x] ?? 0) + 1;
  return bake(SIZE, (context) => {
    context.drawImage(
      bakePixels(SIZE, (x, y) => DENSITY[counts[y * SIZE.width + x] ?? 0] ?? PALETTE.lime),
      0,
      0,
    );
    for (const { x, y } of zombies.filter(({ kind }) => ZOMBIES[kind].isBoss).map(dotOf))
      fill(context, PALETTE.red, x - 1, y - 1, 2, 2);
  });
}
