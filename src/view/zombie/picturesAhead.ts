import type { ZombieKind } from '../../model/zombie/kinds';
import { corpseOf, fallPictures } from './effects/Deaths';
import { armPictures } from './painters/player';
import { zombiePictures } from './painters/zombies';
import { itemSheet } from './sheets';
import { roomPicture } from './shop/ShopFront';

const KINDS: readonly ZombieKind[] = [
  'normal',
  'frail',
  'strong',
  'runner',
  'spitter',
  'miniBoss',
  'bigBoss',
];

/** In the order that play needs them. The guns' hundreds of turns are left out, to spare memory. */
export function* picturesAhead(): Generator<ImageBitmap> {
  yield* armPictures();
  yield* itemSheet.everyTurnOf('flash');
  yield* itemSheet.everyFrameOf('blast');
  for (const kind of KINDS) {
    yield* zombiePictures(kind);
    yield* fallPictures(corpseOf(kind));
  }
  yield roomPicture();
}
