import type { Vector } from '../../../model/core/geometry';
import { withOpacity } from '../../core/canvas';
import { cosmeticRandom } from '../../core/noise';

const LIFE_TICKS = 70;
const FADE_TICKS = 20;
/** The pieces drift behind, as the stars do. */
const FALL_PX_PER_TICK_SQUARED = 0.012;
/** The speed of a piece from the picture's edge. */
const PX_PER_TICK = 1.3;

interface Fragment {
  readonly picture: ImageBitmap;
  /** Its corner on the picture, and on the field at first. */
  readonly cut: Vector;
  readonly start: Vector;
  readonly sizePx: number;
  readonly velocity: Vector;
  ageTicks: number;
}

/** A ship's own picture, flying apart. */
export class Fragments {
  private readonly random = cosmeticRandom();
  private fragments: Fragment[] = [];

  shatter(picture: ImageBitmap, centre: Vector, sizePx: number): void {
    const { width, height } = picture;
    const speed = (from: number, span: number): number =>
      PX_PER_TICK * ((2 * from + sizePx) / span - 1) * (0.5 + this.random()) + (this.random() - 0.5) / 2;
    for (let y = 0; y < height; y += sizePx) {
      for (let x = 0; x < width; x += sizePx) {
        const start = { x: centre.x - width / 2 + x, y: centre.y - height / 2 + y };
        const velocity = { x: speed(x, width), y: speed(y, height) };
        this.fragments.push({ picture, cut: { x, y }, start, sizePx, velocity, ageTicks: 0 });
      }
    }
  }

  advance(): void {
    this.fragments = this.fragments.filter((fragment) => ++fragment.ageTicks < LIFE_TICKS);
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const { picture, cut, start, sizePx, velocity, ageTicks } of this.fragments) {
      const x = Math.round(start.x + velocity.x * ageTicks);
      const y = Math.round(start.y + velocity.y * ageTicks + FALL_PX_PER_TICK_SQUARED * ageTicks ** 2);
      withOpacity(context, (LIFE_TICKS - ageTicks) / FADE_TICKS, () =>
        context.drawImage(picture, cut.x, cut.y, sizePx, sizePx, x, y, sizePx, sizePx),
      );
    }
  }
}
