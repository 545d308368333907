import { readFileSync } from 'node:fs';
import { Raster } from '../../src/view/cyberion/scenery/Raster';
import { SourceReader } from '../sprites/SourceReader';

/** Objects are too small to be drawn from shapes, so they are grids of pixels, as sprites are. */
export function paintIcons(file: string): [name: string, icon: Raster][] {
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
