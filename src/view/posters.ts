import type { Size } from '../model/core/geometry';
import { bake } from './core/canvas';
import { decodePicture } from './core/decodePicture';
import { CARD_SIZE, type GameLook } from './GameLook';

/** What stands behind the menus: a game's backdrop as a 16:9 window shows it. */
export const WALL_SIZE: Size = { width: 427, height: 240 };

export type PosterKind = 'card' | 'wall';

export function paintPoster(look: GameLook, kind: PosterKind): HTMLCanvasElement {
  if (kind === 'card') return bake(CARD_SIZE, (context) => look.drawCard(context));
  return bake(WALL_SIZE, (context) => look.drawBackdrop(context, WALL_SIZE));
}

/** Written by `npm run pictures`, as `GAME-KIND.png`. */
const PRINTED = import.meta.glob<string>('../../assets/posters/*.png', {
  eager: true,
  query: '?inline',
  import: 'default',
});

const ids = new WeakMap<GameLook, string>();
const posters = new WeakMap<GameLook, Partial<Record<PosterKind, HTMLCanvasElement>>>();

/** Says whose printed posters a look has. Painting them all would take longer than the rest of a launch. */
export function hangPosters(id: string, look: GameLook): void {
  ids.set(look, id);
}

/** One that has not been printed, as in a game that is being written, is painted now. */
export function posterOf(look: GameLook, kind: PosterKind): HTMLCanvasElement {
  const known = posters.get(look) ?? {};
  posters.set(look, known);
  const printed = PRINTED[`../../assets/posters/${ids.get(look)}-${kind}.png`];
  return (known[kind] ??= printed === undefined ? paintPoster(look, kind) : decodePicture(printed));
}
