// Built from fighters.sprites by `npm run sprites`. Edit that file, not this one.
import image from './fighters.png?inline';

export default {
  image,
  sprites: {
    ship: { top: 0, width: 15, height: 16, frames: 1 },
    captive: { top: 16, width: 15, height: 16, frames: 1 },
    blue: { top: 32, width: 15, height: 15, frames: 2 },
    red: { top: 47, width: 15, height: 15, frames: 2 },
    boss: { top: 62, width: 15, height: 16, frames: 2 },
    bossHurt: { top: 78, width: 15, height: 16, frames: 2 },
    splitter: { top: 94, width: 15, height: 15, frames: 2 },
    scorpion: { top: 109, width: 15, height: 15, frames: 2 },
    ray: { top: 124, width: 15, height: 15, frames: 2 },
    hornet: { top: 139, width: 15, height: 15, frames: 2 },
    lancer: { top: 154, width: 15, height: 15, frames: 2 },
    minelayer: { top: 169, width: 15, height: 15, frames: 2 },
    warden: { top: 184, width: 15, height: 16, frames: 2 },
    wardenHurt: { top: 200, width: 15, height: 16, frames: 2 },
    jelly: { top: 216, width: 15, height: 15, frames: 2 },
    starling: { top: 231, width: 15, height: 14, frames: 2 },
    saucer: { top: 245, width: 15, height: 14, frames: 2 },
    dragonfly: { top: 259, width: 15, height: 15, frames: 2 },
  },
};
