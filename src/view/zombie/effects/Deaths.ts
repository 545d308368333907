import { add, scale, type Rect, type Vector } from '../../../model/core/geometry';
import type { ZombieKind } from '../../../model/zombie/kinds';
import { ZOMBIES } from '../../../model/zombie/tuning';
import { withOpacity } from '../../core/canvas';
import { cosmeticRandom } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import type { SpriteStyle } from '../../core/SpriteSheet';
import { FIGURES, type Figure } from '../painters/zombies';
import type { Ground } from '../scenery/Ground';
import { figureSheet, itemSheet } from '../sheets';

const FALL_TICKS = 16;
const FLASH_TICKS = 4;
const THROWN_PX = 16;
const MOST_FALLING = 60;
const MOST_OLD_STAINS = 120;
const STAIN_REACH_PX = 12;
/** No square of ground takes more, or a long fight would paint it all the red that means danger. */
const STAINS = { squarePx: 32, most: 3 };

export interface Corpse {
  readonly figure: Figure;
  readonly size: 'frail' | 'usual' | 'boss';
}

export function corpseOf(kind: ZombieKind): Corpse {
  return {
    figure: FIGURES[kind][0],
    size: ZOMBIES[kind].isBoss ? 'boss' : kind === 'frail' ? kind : 'usual',
  };
}

interface Fall extends Corpse {
  readonly from: Vector;
  readonly heading: Vector;
  ageTicks: number;
}

/** A killed zombie is thrown back, keels over, and leaves a stain for good. */
export class Deaths {
  private falls: Fall[] = [];
  private readonly stainsBySquare = new Map<string, number>();
  private readonly random = cosmeticRandom(2);

  constructor(private readonly ground: Ground) {}

  add(corpse: Corpse, from: Vector, heading: Vector): void {
    if (this.falls.length < MOST_FALLING) this.falls.push({ ...corpse, from, heading, ageTicks: 0 });
  }

  advance(): void {
    for (const fall of this.falls) if (++fall.ageTicks === FALL_TICKS) this.stain(fall.size, placeOf(fall));
    this.falls = this.falls.filter(({ ageTicks }) => ageTicks < FALL_TICKS);
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const fall of this.falls) {
      const { figure, size, heading, ageTicks } = fall;
      const { x, y } = placeOf(fall);
      withOpacity(context, 2 - (2 * ageTicks) / FALL_TICKS, () =>
        figureSheet.draw(context, figure, x, y, styleOf(size, heading, ageTicks)),
      );
    }
  }

  /** A saved run does not say where its dead fell, so their stains are strewn over the ground where most do. */
  strewOldStains(count: number, area: Rect): void {
    const { random } = this;
    for (let stain = 0; stain < Math.min(count, MOST_OLD_STAINS); stain++) {
      const share = { x: (random() + random()) / 2, y: (random() + random()) / 2 };
      this.stain('usual', { x: area.x + area.width * share.x, y: area.y + area.height * share.y });
    }
  }

  private stain(size: Corpse['size'], at: Vector): void {
    const { random } = this;
    const square = `${Math.floor(at.x / STAINS.squarePx)} ${Math.floor(at.y / STAINS.squarePx)}`;
    const stains = this.stainsBySquare.get(square) ?? 0;
    if (stains >= STAINS.most && size !== 'boss') return;
    this.stainsBySquare.set(square, stains + 1);
    const splats = size === 'boss' ? 6 : 1;
    for (let splat = 0; splat < splats; splat++) {
      const place = add(at, { x: splat * 8 * (random() - 0.5), y: splat * 6 * (random() - 0.5) });
      const style = { frame: random() * 15, flip: random() < 0.5 };
      const leavesRemains = random() < (size === 'frail' ? 0.05 : 0.4);
      this.ground.mark(place, STAIN_REACH_PX, (context) =>
        withOpacity(context, size === 'frail' ? 0.35 : 0.85, () => {
          itemSheet.draw(context, 'splat', place.x, place.y, style);
          if (leavesRemains) itemSheet.draw(context, 'remains', place.x, place.y, style);
        }),
      );
    }
  }
}

export function* fallPictures({ figure, size }: Corpse): Generator<ImageBitmap> {
  for (let ageTicks = 0; ageTicks < FALL_TICKS; ageTicks += FLASH_TICKS)
    for (const x of [-1, 1]) yield figureSheet.picture(figure, styleOf(size, { x, y: 0 }, ageTicks));
}

function styleOf(size: Corpse['size'], heading: Vector, ageTicks: number): SpriteStyle {
  const eighths = size === 'boss' ? 0 : Math.min(2, Math.floor(ageTicks / FLASH_TICKS));
  return {
    degrees: Math.sign(heading.x) * 45 * eighths,
    flip: heading.x < 0,
    tint: ageTicks < 2 * FLASH_TICKS ? PALETTE.white : PALETTE.crimson,
  };
}

function placeOf({ from, heading, ageTicks }: Fall): Vector {
  const time = ageTicks / FALL_TICKS;
  return add({ x: from.x, y: from.y + 6 * time }, scale(heading, THROWN_PX * time * (2 - time)));
}
