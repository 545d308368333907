import { PALETTE } from '../core/palette';
import { carSheet, itemSheet, peopleSheet } from './sheets';

/** In the order that play needs them. */
export function* picturesAhead(): Generator<ImageBitmap> {
  yield* itemSheet.everySprite();
  for (const flip of [false, true]) yield* peopleSheet.everySprite({ flip });
  for (const style of [{ tint: PALETTE.ink }, { tint: PALETTE.white }, { halo: PALETTE.white }])
    yield* carSheet.everySprite(style);
}
