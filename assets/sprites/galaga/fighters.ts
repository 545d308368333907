// Built from fighters.sprites by `npm run sprites`. Edit that file, not this one.
import image from './fighters.png?inline';

export default {
  image,
  sprites: {
    ship: { top: 0, width: 15, height: 16, frames: 1 },
    shipBanking: { top: 16, width: 15, height: 16, frames: 1 },
    captive: { top: 32, width: 15, height: 16, frames: 1 },
    fork: { top: 48, width: 15, height: 16, frames: 1 },
    forkBanking: { top: 64, width: 15, height: 16, frames: 1 },
    forkCaptive: { top: 80, width: 15, height: 16, frames: 1 },
    blue: { top: 96, width: 15, height: 15, frames: 2 },
    red: { top: 111, width: 15, height: 15, frames: 2 },
    boss: { top: 126, width: 15, height: 16, frames: 2 },
    bossHurt: { top: 142, width: 15, height: 16, frames: 2 },
    splitter: { top: 158, width: 15, height: 15, frames: 2 },
    scorpion: { top: 173, width: 15, height: 15, frames: 2 },
    ray: { top: 188, width: 15, height: 15, frames: 2 },
    hornet: { top: 203, width: 15, height: 15, frames: 2 },
    lancer: { top: 218, width: 15, height: 15, frames: 2 },
    minelayer: { top: 233, width: 15, height: 15, frames: 2 },
    warden: { top: 248, width: 15, height: 16, frames: 2 },
    wardenHurt: { top: 264, width: 15, height: 16, frames: 2 },
    minelayerHurt: { top: 280, width: 15, height: 15, frames: 2 },
    jelly: { top: 295, width: 15, height: 15, frames: 2 },
    starling: { top: 310, width: 15, height: 14, frames: 2 },
    saucer: { top: 324, width: 15, height: 14, frames: 2 },
    dragonfly: { top: 338, width: 15, height: 15, frames: 2 },
  },
};
