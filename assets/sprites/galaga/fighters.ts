// Built from fighters.sprites by `npm run sprites`. Edit that file, not this one.
import image from './fighters.png?inline';

export default {
  image,
  sprites: {
    ship: { top: 0, width: 15, height: 16, frames: 1 },
    shipBanking: { top: 16, width: 15, height: 16, frames: 1 },
    captive: { top: 32, width: 15, height: 16, frames: 1 },
    blue: { top: 48, width: 15, height: 15, frames: 2 },
    red: { top: 63, width: 15, height: 15, frames: 2 },
    boss: { top: 78, width: 15, height: 16, frames: 2 },
    bossHurt: { top: 94, width: 15, height: 16, frames: 2 },
    splitter: { top: 110, width: 15, height: 15, frames: 2 },
    scorpion: { top: 125, width: 15, height: 15, frames: 2 },
    ray: { top: 140, width: 15, height: 15, frames: 2 },
    hornet: { top: 155, width: 15, height: 15, frames: 2 },
    lancer: { top: 170, width: 15, height: 15, frames: 2 },
    minelayer: { top: 185, width: 15, height: 15, frames: 2 },
    warden: { top: 200, width: 15, height: 16, frames: 2 },
    wardenHurt: { top: 216, width: 15, height: 16, frames: 2 },
    minelayerHurt: { top: 232, width: 15, height: 15, frames: 2 },
    jelly: { top: 247, width: 15, height: 15, frames: 2 },
    starling: { top: 262, width: 15, height: 14, frames: 2 },
    saucer: { top: 276, width: 15, height: 14, frames: 2 },
    dragonfly: { top: 290, width: 15, height: 15, frames: 2 },
  },
};
