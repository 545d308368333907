import type { Size } from '../../../model/core/geometry';
import { withOpacity } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { cosmeticRandom } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { FONT } from '../../core/PixelFont';
import type { SpriteName } from '../../core/SpriteSheet';
import { propSheet } from '../sheets';

export type Prop = SpriteName<typeof propSheet>;

/** The strokes that scenery is painted with, and the chance that makes each piece differ. */
export class Brush implements Size {
  readonly width: number;
  readonly height: number;
  private readonly random: () => number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    size: Size,
    readonly variant: number,
  ) {
    this.width = size.width;
    this.height = size.height;
    this.random = cosmeticRandom(variant);
  }

  chance(odds: number): boolean {
    return this.random() < odds;
  }

  between(min: number, max: number): number {
    return min + Math.floor(this.random() * (max - min + 1));
  }

  pick<const Items extends readonly [unknown, ...unknown[]]>(items: Items): Items[number] {
    return items[this.between(0, items.length - 1)] ?? items[0];
  }

  box(colour: string, x: number, y: number, width: number, height: number): void {
    this.context.fillStyle = colour;
    this.context.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
  }

  /** A box that is lit along its top and left, and shaded along the other two sides. */
  slab(colour: string, x: number, y: number, width: number, height: number): void {
    this.box(colour, x, y, width, height);
    this.box(`${PALETTE.mist}28`, x, y, width, 1);
    this.box(`${PALETTE.mist}18`, x, y, 1, height);
    this.box(`${PALETTE.ink}70`, x, y + height - 1, width, 1);
    this.box(`${PALETTE.ink}70`, x + width - 1, y, 1, height);
  }

  oval(colour: string, x: number, y: number, radiusX: number, radiusY: number): void {
    for (let row = -radiusY; row < radiusY; row++) {
      const half = Math.round(radiusX * Math.sqrt(1 - ((row + 0.5) / radiusY) ** 2));
      this.box(colour, x - half, y + row, 2 * half, 1);
    }
  }

  /** Courses of bricks, tiles or paving stones over what is already there. */
  courses(x: number, y: number, width: number, height: number, stone: Size): void {
    for (let top = 0; top < height; top += stone.height) {
      const tall = Math.min(stone.height, height - top);
      this.box(`${PALETTE.ink}48`, x, y + top + tall - 1, width, 1);
      for (
        let left = (top / stone.height) % 2 === 0 ? 0 : stone.width / 2;
        left < width;
        left += stone.width
      ) {
        this.box(`${PALETTE.ink}38`, x + left, y + top, 1, tall - 1);
        if (!this.chance(0.2)) continue;
        const tone = this.chance(0.5) ? `${PALETTE.mist}10` : `${PALETTE.ink}28`;
        this.box(tone, x + left, y + top, Math.min(stone.width, width - left), tall - 1);
      }
    }
  }

  /** Flecks over the whole piece: grit, grass or ripples. */
  flecks(colour: string, count: number, longest = 1, tall = 1): void {
    for (let made = 0; made < count; made++) {
      this.box(
        colour,
        this.between(0, this.width),
        this.between(0, this.height),
        this.between(1, longest),
        tall,
      );
    }
  }

  /** Stands a prop on a point, over its shadow. */
  stand(name: Prop, x: number, y: number): void {
    const picture = propSheet.picture(name, { frame: this.between(0, 1) });
    this.oval(
      `${PALETTE.ink}60`,
      x + 2,
      y - 1,
      Math.round(picture.width * 0.45),
      Math.ceil(picture.width / 8),
    );
    this.context.drawImage(picture, Math.round(x - picture.width / 2), y - picture.height);
  }

  glow(colour: string, x: number, y: number, radius: number, strength: number): void {
    drawGlow(this.context, colour, x, y, radius, strength);
  }

  /** A lit sign, centred on `x`. */
  neon(text: string, colour: string, x: number, y: number): void {
    const width = FONT.widthOf(text) + 10;
    this.box(colour, x - width / 2, y, width, 13);
    this.box(PALETTE.ink, x - width / 2 + 1, y + 1, width - 2, 11);
    this.glow(colour, x, y + 6, 32, 0.5);
    withOpacity(this.context, 0.95, () =>
      FONT.draw(this.context, text, x, y + 3, { colour: [PALETTE.white, colour, colour], align: 'centre' }),
    );
  }

  /** A window, lit or dark, some with a blind and some with a person. */
  window(x: number, y: number, width: number, height: number): void {
    this.box(PALETTE.ink, x - 1, y - 1, width + 2, height + 2);
    this.box(`${PALETTE.mist}38`, x - 1, y + height + 1, width + 2, 1);
    if (this.chance(0.45)) {
      this.box(PALETTE.navy, x, y, width, height);
      this.box(`${PALETTE.blue}48`, x + 1, y + 1, 2, height - 3);
      return;
    }
    this.box(this.pick([PALETTE.tan, PALETTE.tan, PALETTE.clay, PALETTE.lagoon]), x, y, width, height);
    this.box(`${PALETTE.cream}70`, x, y, width, this.between(2, height - 3));
    if (this.chance(0.25)) this.figure(x + 2, y + height);
    else this.box(`${PALETTE.ink}90`, x + Math.floor(width / 2), y, 1, height);
  }

  /** Someone seen against the light, from the waist up. */
  figure(x: number, bottom: number): void {
    this.box(PALETTE.umber, x + 1, bottom - 7, 3, 3);
    this.box(PALETTE.umber, x, bottom - 4, 5, 4);
  }
}
