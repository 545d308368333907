import path from 'node:path';
import { ModuleWindow } from '../window/ModuleWindow';
import type * as page from './posters.page';

export const POSTER_FOLDER = path.join(import.meta.dirname, '../../assets/posters');

/** Each game's card and wall as its own code paints them today, by file name. */
export async function paintPosters(): Promise<Map<string, Buffer>> {
  const module = new URL('posters.page.ts', import.meta.url);
  const posters = await ModuleWindow.use(module, (bench: ModuleWindow<typeof page>) =>
    bench.call('paintAll'),
  );
  return new Map(Object.entries(posters).map(([name, base64]) => [name, Buffer.from(base64, 'base64')]));
}
