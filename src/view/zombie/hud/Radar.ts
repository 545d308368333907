import { add, type Rect, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Pair } from '../../../model/core/seats';
import { HORDE_ARENA, ZOMBIES } from '../../../model/zombie/tuning';
import type { ZombieWorld } from '../../../model/zombie/ZombieWorld';
import { bake, bakePixels } from '../../core/canvas';
import { PALETTE } from '../../core/palette';
import { TINY_FONT } from '../../core/PixelFont';
import { SEAT_COLOURS } from '../../core/seatMarks';
import { inset, rect } from '../../widgets/rects';
import type { ZombieDrawContext } from '../ZombieDrawContext';
import { fill } from '../strokes';

const PX_PER_DOT = 30;
export const RADAR_SIZE = { width: HORDE_ARENA.width / PX_PER_DOT, height: HORDE_ARENA.height / PX_PER_DOT };
const SWEEP_EVERY_TICKS = 12;
/** Off the whole second, on which a frame already has a snapshot to take. */
const SWEEP_LEAD_TICKS = 3;

/** A square for the first seat, and a cross for the second. */
const BLIPS: Pair<readonly Rect[]> = [[rect(-1, -1, 3, 3)], [rect(-2, 0, 5, 1), rect(0, -2, 1, 5)]];

/** From an empty dot to one as full as any. All are dark, so that the blips stand out of a full crowd. */
const DENSITY = ['#0b0a1ad0', '#17503f', PALETTE.forest, '#2c8a4e', PALETTE.green];
/** So that in a small crowd a lone zombie is not shown as a throng. */
const LEAST_FULL_DOT = 3;

/** Horde's map of the whole arena, to find the gaps in the crowd by. */
export class Radar {
  private sweep: { readonly number: number; readonly picture: ImageBitmap } | null = null;

  constructor(private readonly corner: Vector) {}

  draw({ context, world, isForTwo }: ZombieDrawContext): void {
    const { corner } = this;
    const number = Math.floor((world.arena.ticks + SWEEP_LEAD_TICKS) / SWEEP_EVERY_TICKS);
    if (this.sweep?.number !== number) this.sweep = { number, picture: bakeSweep(world) };
    context.drawImage(this.sweep.picture, corner.x, corner.y);
    context.strokeStyle = PALETTE.steel;
    context.strokeRect(corner.x - 0.5, corner.y - 0.5, RADAR_SIZE.width + 1, RADAR_SIZE.height + 1);

    for (const player of world.arena.players) {
      const { x, y } = add(corner, dotOf(player));
      for (const [colour, rimPx] of [
        [PALETTE.ink, 1],
        [isForTwo ? SEAT_COLOURS[player.seat] : PALETTE.white, 0],
      ] as const) {
        for (const blip of BLIPS[player.seat]) {
          const area = inset(blip, -rimPx);
          fill(context, colour, x + area.x, y + area.y, area.width, area.height);
        }
      }
    }
    TINY_FONT.draw(
      context,
      `WALKING ${world.arena.zombies.length}`,
      corner.x + RADAR_SIZE.width,
      corner.y - 8,
      {
        colour: PALETTE.lime,
        outline: PALETTE.ink,
        align: 'right',
      },
    );
  }
}

function dotOf({ x, y }: Vector): Vector {
  return {
    x: Math.min(RADAR_SIZE.width - 1, Math.floor(RADAR_SIZE.width / 2 + x / PX_PER_DOT)),
    y: Math.min(RADAR_SIZE.height - 1, Math.floor(RADAR_SIZE.height / 2 - y / PX_PER_DOT)),
  };
}

function bakeSweep({ arena: { zombies } }: ReadOnly<ZombieWorld>): ImageBitmap {
  const counts = new Uint16Array(RADAR_SIZE.width * RADAR_SIZE.height);
  for (const { x, y } of zombies.map(dotOf))
    counts[y * RADAR_SIZE.width + x] = (counts[y * RADAR_SIZE.width + x] ?? 0) + 1;
  const most = Math.max(LEAST_FULL_DOT, ...counts);
  const colourAt = (x: number, y: number): string => shadeOf(counts[y * RADAR_SIZE.width + x] ?? 0, most);
  return bake(RADAR_SIZE, (context) => {
    context.drawImage(bakePixels(RADAR_SIZE, colourAt), 0, 0);
    for (const { x, y } of zombies.filter(({ kind }) => ZOMBIES[kind].isBoss).map(dotOf)) {
      fill(context, PALETTE.ink, x - 2, y - 2, 4, 4);
      fill(context, PALETTE.red, x - 1, y - 1, 2, 2);
    }
  });
}

/** Against the fullest dot, so that the thin places show however large the crowd has grown. */
export function shadeOf(count: number, most: number): string {
  return DENSITY[Math.ceil(((DENSITY.length - 1) * count) / most)] ?? PALETTE.green;
}
