import { loadGames } from '../../src/controller/games';
import { canvasOf } from '../../src/view/core/canvas';
import { paintPoster } from '../../src/view/posters';

/** Every poster as a base64 PNG, by file name. */
export async function paintAll(): Promise<Record<string, string>> {
  const posters: Record<string, string> = {};
  for (const { rules, look } of await loadGames()) {
    for (const kind of ['card', 'wall'] as const) {
      posters[`${rules.id}-${kind}.png`] = canvasOf(paintPoster(look, kind)).toDataURL().replace(/^.*,/, '');
    }
  }
  return posters;
}
