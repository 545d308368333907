import type { Size } from '../../../model/core/geometry';
import type { Scene } from '../../../model/cyberion/story/Scene';
import { bake } from '../../core/canvas';
import { PictureCache } from '../../core/PictureCache';
import type { AdventurePictures } from '../AdventurePictures';
import { fitted } from '../fitted';
import { pictureOf } from './pictureOf';
import { CLIMATES } from './climates';
import { Raster, toneOf } from './Raster';

export const MINIATURE: Size = { width: 19, height: 15 };
const GROUND_ROWS = 4;

const miniatures = new WeakMap<AdventurePictures, PictureCache>();

/** A scene for the map: its sky, its ground and its chief building. */
export function miniatureOf(
  { sky, buildings, backdrop }: Pick<Scene, 'sky' | 'buildings' | 'backdrop'>,
  pictures: AdventurePictures,
): ImageBitmap {
  const cache = miniatures.get(pictures) ?? new PictureCache(200);
  miniatures.set(pictures, cache);
  const [chief] = ['north', 'west', 'east'].flatMap((side) => buildings.filter((one) => one.side === side));
  return cache.get(`${sky} ${backdrop} ${chief?.name} ${pictures.isReady}`, () =>
    bake(MINIATURE, (context) => {
      context.imageSmoothingEnabled = true;
      context.imageSmoothingQuality = 'high';
      const back = backdrop === undefined ? pictureOf(paintHorizon(sky)) : pictures.backdrop(backdrop);
      context.drawImage(back, 0, 0, MINIATURE.width, MINIATURE.height);
      if (chief === undefined) return;
      const picture = pictures.building(chief.name);
      const { width, height } = fitted(picture, MINIATURE.height - 2, MINIATURE.width - 2);
      context.drawImage(
        picture,
        Math.round((MINIATURE.width - width) / 2),
        MINIATURE.height - 2 - height,
        width,
        height,
      );
    }),
  );
}

function paintHorizon(name: Scene['sky']): Raster {
  const { width, height } = MINIATURE;
  const { sky, ground } = CLIMATES[name];
  const horizon = height - GROUND_ROWS;
  const raster = new Raster(width, height);
  raster.rows(0, height, (x, y) =>
    raster.put(
      x,
      y,
      y < horizon
        ? toneOf(sky, 0.4 + (0.6 * y) / horizon, x, y)
        : toneOf(ground, (y - horizon) / height, x, y),
    ),
  );
  return raster;
}
