import type { GunKind, ZombieKind } from '../../model/zombie/kinds';
import { fallPictures } from './effects/Deaths';
import { aimedPictures } from './painters/player';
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
const GUNS: readonly GunKind[] = ['pistol', 'machineGun', 'sniper', 'laser', 'minigun'];

/** In the order that play needs them. */
export function* picturesAhead(): Generator<HTMLCanvasElement> {
  yield* aimedPictures('arm');
  yield* itemSheet.everyTurnOf('flash');
  yield* itemSheet.everyFrameOf('blast');
  for (const kind of KINDS) {
    yield* zombiePictures(kind);
    yield* fallPictures(kind);
  }
  yield roomPicture();
  for (const gun of GUNS) yield* aimedPictures(gun);
  yield* itemSheet.everyTurnOf('laserFlash');
  yield* aimedPictures('turretGun');
}
