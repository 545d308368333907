import type { Size } from '../model/core/geometry';
import { bake } from './core/canvas';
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

const posters = new WeakMap<GameLook, Partial<Record<PosterKind, CanvasImageSource>>>();

/** Painting five games' posters would take longer than all the rest of a launch, so they are printed beforehand. */
export async function loadPosters(id: string, look: GameLook): Promise<void> {
  const [card, wall] = await Promise.all([loadPrinted(`${id}-card`), loadPrinted(`${id}-wall`)]);
  posters.set(look, { card, wall });
}

/** One that has not been printed, as in a game that is being written, is painted now. */
export function posterOf(look: GameLook, kind: PosterKind): CanvasImageSource {
  const known = posters.get(look) ?? {};
  posters.set(look, known);
  return (known[kind] ??= paintPoster(look, kind));
}

/** These are drawn at launch, when the browser's decoder is many times faster than one that is yet to be compiled. */
function loadPrinted(name: string): Promise<HTMLImageElement | undefined> {
  const source = PRINTED[`../../assets/posters/${name}.png`];
  return new Promise((resolve) => {
    if (source === undefined) return resolve(undefined);
    const image = Object.assign(new Image(), { src: source });
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
  });
}
