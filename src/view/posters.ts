import type { Size } from '../model/core/geometry';
import { bake } from './core/canvas';
import { CARD_SIZE, type GameLook, type Marquee } from './GameLook';

/** What stands behind the menus: a game's backdrop as a 16:9 window shows it. */
export const WALL_SIZE: Size = { width: 427, height: 240 };

export type PosterKind = 'card' | 'wall';

export function paintPoster(look: GameLook, kind: PosterKind): ImageBitmap {
  if (kind === 'card') return bake(CARD_SIZE, (context) => look.drawCard(context));
  return bake(WALL_SIZE, (context) => look.drawBackdrop(context, WALL_SIZE));
}

/** Written by `npm run pictures`, as `GAME-KIND.png`. The menu cannot open without the cards, so they are in its script. */
const PRINTED: Readonly<Record<PosterKind, Record<string, string>>> = {
  card: import.meta.glob('../../assets/posters/*-card.png', {
    eager: true,
    query: '?inline',
    import: 'default',
  }),
  wall: import.meta.glob('../../assets/posters/*-wall.png', {
    eager: true,
    query: '?url',
    import: 'default',
  }),
};

const posters = new Map<string, HTMLImageElement>();

/** Painting five games' posters would take longer than all the rest of a launch, so they are printed beforehand. */
export async function loadPosters(kind: PosterKind): Promise<void> {
  const loads = Object.entries(PRINTED[kind]).map(async ([path, src]) => {
    const image = Object.assign(new Image(), { src });
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    posters.set(path.replace(/^.*\//, ''), image);
  });
  await Promise.allSettled(loads);
}

/** Null until it has been loaded, and in a game that is too new to have been printed. */
export function posterOf({ id }: Marquee, kind: PosterKind): CanvasImageSource | null {
  return posters.get(`${id}-${kind}.png`) ?? null;
}
