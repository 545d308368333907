import { flipped, mirrored, outlined, recoloured, type Grid, type Swaps } from './grid';
import { CLEAR, sharedLegend } from './legend';

export interface SpriteSource {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly frames: readonly Grid[];
}

export interface SheetSource {
  /** The colour of each character, as `#rrggbb` or `#rrggbbaa`. */
  readonly legend: ReadonlyMap<string, string>;
  readonly sprites: readonly SpriteSource[];
}

/** A mistake in a source. Its message names the file, the line and the cause. */
export class SourceError extends Error {}

interface Line {
  readonly number: number;
  readonly words: readonly string[];
}

const OPTIONS = ['from', 'mirror', 'shade', 'flip', 'recolour', 'outline'];

/** Reads the text of a `.sprites` file. docs/art.md describes the format. */
export class SourceReader {
  private readonly legend = sharedLegend();
  private readonly sprites: SpriteSource[] = [];

  constructor(private readonly file: string) {}

  read(text: string): SheetSource {
    const sections: { heading: Line; rows: Line[] }[] = [];
    for (const [index, content] of text.split(/\r\n?|\n/).entries()) {
      const line = { number: index + 1, words: content.match(/\S+/g) ?? [] };
      const [first] = line.words;
      if (first === undefined || first.startsWith('#')) continue;
      if (first === 'colour') this.readColour(line);
      else if (first === 'sprite') sections.push({ heading: line, rows: [] });
      else (sections.at(-1) ?? this.fail(line, 'pixels need a "sprite NAME" line above')).rows.push(line);
    }
    if (sections.length === 0) throw new SourceError(`${this.file}: there is no sprite in it.`);
    for (const { heading, rows } of sections) this.sprites.push(this.readSprite(heading, rows));
    return { legend: this.legend, sprites: this.sprites };
  }

  private readColour(line: Line): void {
    const [, letter = '', colour = ''] = line.words;
    if (!/^[^.#]$/.test(letter) || !/^#([\da-f]{6}|[\da-f]{8})$/i.test(colour)) {
      this.fail(line, 'write a colour as "colour X #rrggbb", where X is one character other than . and #');
    }
    this.legend.set(letter, colour);
  }

  private readSprite(heading: Line, rows: readonly Line[]): SpriteSource {
    const [, name = '', ...settings] = heading.words;
    if (!/^[a-z][a-z\d]*$/i.test(name)) this.fail(heading, `"${name}" is not a name like "redShip2"`);
    if (this.find(name)) this.fail(heading, `there is already a sprite "${name}"`);

    const options = new Map(settings.map((setting) => this.readOption(heading, setting)));
    const original = options.get('from');
    if (original !== undefined && rows.length > 0) this.fail(heading, 'a copy has no pixels of its own');
    const drawn = original === undefined ? this.readFrames(rows) : this.find(original)?.frames;
    if (drawn === undefined) this.fail(heading, `there is no sprite "${original}" above`);

    const frames = drawn.map((frame) => this.finish(frame, options, heading));
    const height = frames[0]?.length ?? this.fail(heading, `"${name}" has no pixels`);
    if (frames.some((frame) => frame.length !== height)) {
      this.fail(heading, `the frames of "${name}" differ in height`);
    }
    return { name, width: frames[0]?.[0]?.length ?? 0, height, frames };
  }

  private readOption(heading: Line, setting: string): [string, string] {
    const [option = '', value = ''] = setting.split(/=(.*)/);
    if (!OPTIONS.includes(option)) this.fail(heading, `"${option}" is not one of ${OPTIONS.join(', ')}`);
    return [option, value];
  }

  /** Frames stand side by side. A gap between rows starts further frames. */
  private readFrames(rows: readonly Line[]): Grid[] {
    const width = rows[0]?.words[0]?.length;
    const blocks: string[][][] = [];
    for (const [index, row] of rows.entries()) {
      if (rows[index - 1]?.number !== row.number - 1) blocks.push(row.words.map(() => []));
      const block = blocks.at(-1) ?? [];
      if (row.words.length !== block.length) {
        this.fail(row, `this row has ${row.words.length} frames, but the one above has ${block.length}`);
      }
      for (const [frame, pixels] of row.words.entries()) {
        if (pixels.length !== width) {
          this.fail(row, `frame ${frame + 1} is ${pixels.length} pixels wide here, not ${width}`);
        }
        block[frame]?.push(this.checked(pixels, row));
      }
    }
    return blocks.flat();
  }

  private finish(drawn: Grid, options: ReadonlyMap<string, string>, heading: Line): Grid {
    const mirror = options.get('mirror');
    const outline = options.get('outline');
    if (mirror && mirror !== 'odd') this.fail(heading, 'write "mirror" or "mirror=odd"');
    if (outline && outline.length > 1) this.fail(heading, 'an outline has one colour, as in "outline=m"');

    let frame = drawn;
    if (mirror !== undefined) {
      frame = mirrored(frame, mirror === 'odd' ? 1 : 0, this.readSwaps(options.get('shade'), heading));
    }
    if (options.has('flip')) frame = flipped(frame);
    frame = recoloured(frame, this.readSwaps(options.get('recolour'), heading));
    return outline === undefined ? frame : outlined(frame, this.checked(outline || '0', heading));
  }

  private readSwaps(list: string | undefined, heading: Line): Swaps {
    const pairs = list?.split(',') ?? [];
    return new Map(
      pairs.map((pair) => {
        if (pair.length !== 2) this.fail(heading, `"${pair}" is not a pair of colours, old then new`);
        return [this.checked(pair, heading).charAt(0), pair.charAt(1)];
      }),
    );
  }

  private checked(pixels: string, line: Line): string {
    const unknown = pixels.split('').find((pixel) => pixel !== CLEAR && !this.legend.has(pixel));
    return unknown === undefined ? pixels : this.fail(line, `"${unknown}" is not a colour`);
  }

  private find(name: string): SpriteSource | undefined {
    return this.sprites.find((sprite) => sprite.name === name);
  }

  private fail(line: Line, cause: string): never {
    throw new SourceError(`${this.file}:${line.number}: ${cause}.`);
  }
}
