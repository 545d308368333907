import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Bitmap } from './Bitmap';
import { SourceError, SourceReader, type SheetSource } from './SourceReader';

export const ASSETS = path.resolve(import.meta.dirname, '../../assets');
const EXTENSION = '.sprites';
const ICON_SOURCE = path.join(ASSETS, 'icons', `icon${EXTENSION}`);
const ICON_SIZES = [16, 32, 48, 64, 128, 256, 512];

/** A file that the build makes from a source. */
export interface Product {
  readonly file: string;
  readonly content: Bitmap | string;
}

export function findSources(): string[] {
  return readdirSync(ASSETS, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(EXTENSION))
    .sort()
    .map((file) => path.join(ASSETS, file));
}

export function readSource(file: string): SheetSource {
  if (!file.endsWith(EXTENSION) || !existsSync(file)) {
    throw new SourceError(`${file}: there is no such ${EXTENSION} file.`);
  }
  return new SourceReader(path.relative('.', file)).read(readFileSync(file, 'utf8'));
}

export function productsOf(file: string): Product[] {
  const source = readSource(file);
  return file === ICON_SOURCE ? icons(source) : sheetAndAtlas(source, file.slice(0, -EXTENSION.length));
}

export function isUpToDate({ file, content }: Product): boolean {
  if (!existsSync(file)) return false;
  const stored = readFileSync(file);
  return typeof content === 'string' ? content === stored.toString() : content.matches(stored);
}

/** A sheet has a row for each sprite, with its frames from left to right. */
function sheetAndAtlas({ legend, sprites }: SheetSource, stem: string): Product[] {
  const sheet = new Bitmap(
    Math.max(...sprites.map(({ width, frames }) => width * frames.length)),
    sprites.reduce((sum, { height }) => sum + height, 0),
  );
  const entries: string[] = [];
  let top = 0;
  for (const { name, width, height, frames } of sprites) {
    frames.forEach((frame, index) => sheet.stamp(frame, legend, index * width, top));
    entries.push(
      `    ${name}: { top: ${top}, width: ${width}, height: ${height}, frames: ${frames.length} },`,
    );
    top += height;
  }
  const base = path.basename(stem);
  const atlas = `// Built from ${base}${EXTENSION} by \`npm run sprites\`. Edit that file, not this one.
import image from './${base}.png?inline';

export default {
  image,
  sprites: {
${entries.join('\n')}
  },
};
`;
  return [
    { file: `${stem}.png`, content: sheet },
    { file: `${stem}.ts`, content: atlas },
  ];
}

/** Each icon is the most detailed drawing that fits it a whole number of times. */
function icons({ legend, sprites }: SheetSource): Product[] {
  const detailedFirst = sprites.toSorted((a, b) => b.width - a.width);
  return ICON_SIZES.map((size) => {
    const sprite = detailedFirst.find(({ width, height }) => width === height && size % width === 0);
    if (!sprite?.frames[0]) throw new SourceError(`${ICON_SOURCE}: no square sprite scales to ${size}.`);
    const icon = new Bitmap(size, size);
    icon.stamp(sprite.frames[0], legend, 0, 0, size / sprite.width);
    return { file: path.join(path.dirname(ICON_SOURCE), `${size}x${size}.png`), content: icon };
  });
}
