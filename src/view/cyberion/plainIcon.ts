import type { Item } from '../../model/cyberion/story/Item';
import { bake } from '../core/canvas';
import { PictureCache } from '../core/PictureCache';
import { sheet } from './sheet';

/** For objects whose table gives no colour. */
const ITEM_COLOURS = ['#e7dc93', '#f0a8b8', '#a0dcec', '#9cdcb4', '#f09450', '#c8a8f0'];

const icons = new PictureCache(200);

/** An object that has no picture: the shape of its appearance, dyed its colour. */
export function plainIcon({
  id,
  appearance,
  colour,
}: Pick<Item, 'id' | 'appearance' | 'colour'>): ImageBitmap {
  const dye = colour ?? ITEM_COLOURS[id % ITEM_COLOURS.length] ?? '';
  const grey = sheet.picture(appearance);
  return icons.get(`${appearance} ${dye}`, () =>
    bake(grey, (context) => {
      context.fillStyle = dye;
      context.fillRect(0, 0, grey.width, grey.height);
      for (const operation of ['multiply', 'destination-in'] as const) {
        context.globalCompositeOperation = operation;
        context.drawImage(grey, 0, 0);
      }
    }),
  );
}
