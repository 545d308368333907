import { wrap, type Size } from '../../model/core/geometry';
import { bake, drawCentred, pixelsOf, silhouette, withOutline } from './canvas';
import { decodePicture } from './decodePicture';
import { PictureCache } from './PictureCache';
import { rotatePixels } from './rotatePixels';

/** Where a sprite's row of frames lies on its sheet. */
interface SpriteRow extends Size {
  readonly top: number;
  readonly frames: number;
}

/** What `npm run sprites` writes beside each sheet. */
export interface Atlas<Name extends string> {
  readonly image: string;
  readonly sprites: Readonly<Record<Name, SpriteRow>>;
}

/** The names of a sheet's sprites: `SpriteName<typeof sheet>`. */
export type SpriteName<Sheet> = Sheet extends SpriteSheet<infer Name> ? Name : never;

export interface SpriteStyle {
  /** Rounded down and wrapped, so `tick / 8` loops an animation. */
  readonly frame?: number;
  /** Clockwise, to the nearest 15. */
  readonly degrees?: number;
  /** Left for right, before any turn. */
  readonly flip?: boolean;
  /** Fills the shape with one colour: white for a hit, black for a shadow. */
  readonly tint?: string;
  /** A glowing line around the shape. */
  readonly halo?: string;
}

const TURN_STEP_DEGREES = 15;

/** Draws the sprites of one PNG sheet. Each look of a sprite is baked the first time that it is needed. */
export class SpriteSheet<Name extends string> {
  private readonly cache = new PictureCache();

  constructor(private readonly atlas: Atlas<Name>) {}

  frameCount(name: Name): number {
    return this.atlas.sprites[name].frames;
  }

  /** Draws a sprite centred on a point. */
  draw(context: CanvasRenderingContext2D, name: Name, x: number, y: number, style?: SpriteStyle): void {
    drawCentred(context, this.picture(name, style), x, y);
  }

  /** The baked picture itself: to draw by its corner, to measure, or to keep for a hot loop. */
  picture(name: Name, style: SpriteStyle = {}): ImageBitmap {
    const { flip = false, tint, halo } = style;
    const frame = wrap(Math.floor(style.frame ?? 0), this.frameCount(name));
    const degrees = wrap(Math.round((style.degrees ?? 0) / TURN_STEP_DEGREES) * TURN_STEP_DEGREES, 360);
    return this.cache.get(`${name} ${frame} ${degrees} ${flip} ${tint} ${halo}`, () => {
      if (halo !== undefined) return withOutline(this.picture(name, { frame, degrees, flip, tint }), halo);
      if (tint !== undefined) return silhouette(this.picture(name, { frame, degrees, flip }), tint);
      if (degrees !== 0) return rotated(this.picture(name, { frame, flip }), degrees);
      return this.cut(this.atlas.sprites[name], frame, flip);
    });
  }

  /** Every frame of a sprite at each of its turns, for `bakeAhead`. */
  *everyTurnOf(name: Name, style: SpriteStyle = {}): Generator<ImageBitmap> {
    for (let degrees = 0; degrees < 360; degrees += TURN_STEP_DEGREES)
      yield* this.everyFrameOf(name, { ...style, degrees });
  }

  *everyFrameOf(name: Name, style: SpriteStyle = {}): Generator<ImageBitmap> {
    for (let frame = 0; frame < this.frameCount(name); frame++) yield this.picture(name, { ...style, frame });
  }

  *everySprite(style: SpriteStyle = {}): Generator<ImageBitmap> {
    for (const name in this.atlas.sprites) yield* this.everyFrameOf(name, style);
  }

  private cut(row: SpriteRow, frame: number, flip: boolean): ImageBitmap {
    const image = this.cache.get('the whole sheet', () => decodePicture(this.atlas.image));
    return bake(row, (context) => {
      if (flip) context.setTransform(-1, 0, 0, 1, row.width, 0);
      context.drawImage(image, -frame * row.width, -row.top);
    });
  }
}

function rotated(picture: ImageBitmap, degrees: number): ImageBitmap {
  const { width, height, data } = pixelsOf(picture);
  const turned = rotatePixels({ width, height, colours: new Uint32Array(data.buffer) }, degrees);
  const image = new ImageData(turned.width, turned.height);
  new Uint32Array(image.data.buffer).set(turned.colours);
  return bake(turned, (context) => context.putImageData(image, 0, 0));
}
