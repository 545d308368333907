import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../src/model/core/messageOf';
import { Raster } from '../../src/view/cyberion/scenery/Raster';
import { SourceReader } from '../sprites/SourceReader';
import { Easel } from './Easel';

export const ADVENTURES = path.resolve(import.meta.dirname, '../../assets/adventures');

/** Paints every `.drawing` and `.icons` file under assets/adventures. Each picture's key is the PNG that it belongs in, beside its source. */
export function paintPictures(): Map<string, Raster> {
  const files = readdirSync(ADVENTURES, { recursive: true, encoding: 'utf8' }).sort(inBuildingOrder);
  const byName = new Map<string, Raster>();
  const byFile = new Map<string, Raster>();
  for (const source of files.filter((file) => file.endsWith('.drawing'))) {
    const text = readFileSync(path.join(ADVENTURES, source), 'utf8');
    for (const section of text.split(/^picture /m).slice(1)) {
      // `a|b` is one word in the first frame and another in the second.
      for (const frame of section.includes('|') ? [0, 1] : [0]) {
        const [name, raster] = paint(source, section, frame, byName);
        byName.set(name, raster);
        byFile.set(path.join(ADVENTURES, path.dirname(source), `${name}.png`), raster);
      }
    }
  }
  for (const source of files.filter((file) => file.endsWith('.icons'))) {
    for (const [name, icon] of paintIcons(path.join(ADVENTURES, source)))
      byFile.set(path.join(ADVENTURES, path.dirname(source), 'object', `${name}.png`), icon);
  }
  return byFile;
}

/** The built-in pictures come first, so that any story's drawings can `use` them. */
function inBuildingOrder(a: string, b: string): number {
  return Number(b.startsWith('pictures')) - Number(a.startsWith('pictures')) || (a < b ? -1 : 1);
}

function paint(
  source: string,
  section: string,
  frame: number,
  earlier: Map<string, Raster>,
): [string, Raster] {
  const [heading = '', ...lines] = section
    .split('\n')
    .filter((line) => line.trim() !== '' && !line.startsWith('# '));
  const [name = '', width, height] = heading.split(/[ ,]/);
  const easel = new Easel(new Raster(Number(width), Number(height)), earlier);
  for (const line of lines) {
    try {
      easel.draw(line.split(/\s+/).map((word) => word.split('|')[frame] ?? word));
    } catch (error) {
      throw new Error(`${source}, ${name}, "${line}": ${messageOf(error)}.`, { cause: error });
    }
  }
  return [frame === 0 ? name : `${name}-2`, easel.finish()];
}

/** Objects are too small to be drawn from shapes, so they are grids of pixels, as sprites are. */
function paintIcons(file: string): [name: string, icon: Raster][] {
  const { legend, sprites } = new SourceReader(file).read(readFileSync(file, 'utf8'));
  return sprites.map(({ name, width, height, frames: [grid] }) => {
    const icon = new Raster(width, height);
    icon.rows(0, height, (x, y) => {
      const colour = legend.get(grid?.[y]?.charAt(x) ?? '');
      if (colour !== undefined) icon.put(x, y, Number.parseInt(colour.slice(1, 7), 16));
    });
    return [name, icon];
  });
}
