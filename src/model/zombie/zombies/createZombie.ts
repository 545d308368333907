import type { ZombieKind } from '../kinds';
import { BigBoss } from './BigBoss';
import { MiniBoss } from './MiniBoss';
import { Spitter } from './Spitter';
import { Zombie, type ZombieSetup } from './Zombie';

export function createZombie(kind: ZombieKind, setup: ZombieSetup): Zombie {
  switch (kind) {
    case 'spitter':
      return new Spitter(kind, setup);
    case 'miniBoss':
      return new MiniBoss(kind, setup);
    case 'bigBoss':
      return new BigBoss(kind, setup);
    default:
      return new Zombie(kind, setup);
  }
}
