// Built from motherships.sprites by `npm run sprites`. Edit that file, not this one.
import image from './motherships.png?inline';

export default {
  image,
  sprites: {
    hive: { top: 0, width: 84, height: 52, frames: 2 },
    hiveWrecked: { top: 52, width: 84, height: 52, frames: 2 },
    pod: { top: 104, width: 22, height: 24, frames: 2 },
    podWrecked: { top: 128, width: 22, height: 24, frames: 2 },
    dreadnought: { top: 152, width: 98, height: 44, frames: 2 },
    dreadnoughtWrecked: { top: 196, width: 98, height: 44, frames: 2 },
    turret: { top: 240, width: 15, height: 23, frames: 2 },
    turretWrecked: { top: 263, width: 15, height: 17, frames: 2 },
    oracle: { top: 280, width: 50, height: 52, frames: 3 },
    oracleWrecked: { top: 332, width: 50, height: 52, frames: 3 },
    iris: { top: 384, width: 10, height: 10, frames: 2 },
    shard: { top: 394, width: 9, height: 14, frames: 2 },
  },
};
