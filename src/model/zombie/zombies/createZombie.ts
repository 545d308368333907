import type { ZombieKind } from '../kinds';
import { BigBoss } from './BigBoss';
import { MiniBoss } from './MiniBoss';
import { Spitter } from './Spitter';
import { Zombie, type Birth } from './Zombie';

export function createZombie(kind: ZombieKind, birth: Birth): Zombie {
  switch (kind) {
    case 'spitter':
      return new Spitter(kind, birth);
    case 'miniBoss':
      return new MiniBoss(kind, birth);
    case 'bigBoss':
      return new BigBoss(kind, birth);
    default:
      return new Zombie(kind, birth);
  }
}
