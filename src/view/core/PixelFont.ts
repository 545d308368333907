import { bake, withOutline } from './canvas';
import { NORMAL_GLYPHS, TINY_GLYPHS, UNKNOWN_GLYPH, type GlyphTable } from './glyphs';
import { PALETTE } from './palette';
import { PictureCache } from './PictureCache';

export interface TextStyle {
  /** One colour, or several as bands from top to bottom. White unless given. */
  readonly colour?: string | readonly string[];
  /** Which part of the text lies at `x`. */
  readonly align?: 'left' | 'centre' | 'right';
  readonly outline?: string;
  /** A whole number. */
  readonly scale?: number;
}

const SHARE_LEFT_OF_X = { left: 0, centre: 0.5, right: 1 };

/** Each digit is baked alone, or a figure that races would need a new picture on every frame. */
const DIGIT_OR_WORDS = /\d|\D+/g;

/** Crisp capitals for use inside a playfield. Names and prose belong to the shell's fonts. */
export class PixelFont {
  readonly height: number;
  private readonly glyphs = new Map<string, readonly string[]>();
  private readonly pieces = new PictureCache(400);

  constructor(table: GlyphTable) {
    for (const [characters, drawing] of Object.entries(table)) {
      const rows = drawing.trim().split(/\s*\n\s*/);
      for (const [column, character] of characters.split('').entries()) {
        this.glyphs.set(
          character,
          rows.map((row) => row.split(' ')[column] ?? ''),
        );
      }
    }
    this.height = this.glyphs.get(UNKNOWN_GLYPH)?.length ?? 0;
  }

  widthOf(text: string, scale = 1): number {
    return Math.max(0, this.glyphsOf(text).reduce((sum, glyph) => sum + advanceOf(glyph), 0) - 1) * scale;
  }

  /** `y` is the top of the letters. */
  draw(context: CanvasRenderingContext2D, text: string, x: number, y: number, style: TextStyle = {}): void {
    const { colour = PALETTE.white, align = 'left', outline, scale = 1 } = style;
    const bands = typeof colour === 'string' ? [colour] : colour;
    const look = `${bands.join()} ${outline} ${scale}`;
    const pieces = (text.match(DIGIT_OR_WORDS) ?? []).map((piece) =>
      this.pieces.get(`${look} ${piece}`, () => {
        const letters = this.bakeLine(piece, bands, scale);
        return outline === undefined ? letters : withOutline(letters, outline);
      }),
    );

    const border = outline === undefined ? 0 : 1;
    const gap = scale - 2 * border;
    const width = pieces.reduce((sum, piece) => sum + piece.width + gap, -scale);
    let left = Math.round(x - width * SHARE_LEFT_OF_X[align]) - border;
    for (const piece of pieces) {
      context.drawImage(piece, left, Math.round(y) - border);
      left += piece.width + gap;
    }
  }

  private bakeLine(text: string, bands: readonly string[], scale: number): ImageBitmap {
    const size = { width: Math.max(1, this.widthOf(text, scale)), height: this.height * scale };
    return bake(size, (context) => {
      context.scale(scale, scale);
      for (const glyph of this.glyphsOf(text)) {
        for (const [y, row] of glyph.entries()) {
          context.fillStyle = bands[Math.floor((y / this.height) * bands.length)] ?? PALETTE.white;
          for (const run of row.matchAll(/#+/g)) context.fillRect(run.index, y, run[0].length, 1);
        }
        context.translate(advanceOf(glyph), 0);
      }
    });
  }

  /** Accents are dropped; anything else that the font lacks shows as a box. */
  private glyphsOf(text: string): (readonly string[])[] {
    const plain = text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '');
    return Array.from(plain, (letter) => this.glyphs.get(letter) ?? this.glyphs.get(UNKNOWN_GLYPH) ?? []);
  }
}

function advanceOf(glyph: readonly string[]): number {
  return (glyph[0]?.length ?? 0) + 1;
}

/** 7 pixels high, and 7 from one letter to the next. */
export const FONT = new PixelFont(NORMAL_GLYPHS);

/** 5 pixels high, and mostly 4 from one letter to the next. */
export const TINY_FONT = new PixelFont(TINY_GLYPHS);
