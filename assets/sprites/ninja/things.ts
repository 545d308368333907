// Built from things.sprites by `npm run sprites`. Edit that file, not this one.
import image from './things.png?inline';

export default {
  image,
  sprites: {
    wallMovingAcross: { top: 0, width: 16, height: 18, frames: 1 },
    wallMovingDown: { top: 18, width: 16, height: 18, frames: 1 },
    targetSpawn: { top: 36, width: 14, height: 13, frames: 3 },
    monsterSpawn: { top: 49, width: 16, height: 14, frames: 3 },
    smokeBomb: { top: 63, width: 11, height: 12, frames: 2 },
    life: { top: 75, width: 9, height: 9, frames: 1 },
    lostLife: { top: 84, width: 9, height: 9, frames: 1 },
    star: { top: 93, width: 13, height: 12, frames: 1 },
    noStar: { top: 105, width: 13, height: 12, frames: 1 },
    dash: { top: 117, width: 11, height: 9, frames: 1 },
    noDash: { top: 126, width: 11, height: 9, frames: 1 },
    targetHead: { top: 135, width: 16, height: 13, frames: 1 },
    monsterHead: { top: 148, width: 12, height: 13, frames: 1 },
    monsterAlert: { top: 161, width: 4, height: 8, frames: 2 },
    targetAlert: { top: 169, width: 9, height: 9, frames: 2 },
    baffled: { top: 178, width: 7, height: 8, frames: 1 },
    pointer: { top: 186, width: 9, height: 9, frames: 1 },
    padlock: { top: 195, width: 9, height: 9, frames: 1 },
    shadow: { top: 204, width: 12, height: 4, frames: 1 },
    puff: { top: 208, width: 24, height: 24, frames: 6 },
    smoke: { top: 232, width: 24, height: 24, frames: 6 },
    koi: { top: 256, width: 9, height: 3, frames: 2 },
    hat: { top: 259, width: 16, height: 9, frames: 1 },
    dizzy: { top: 268, width: 13, height: 6, frames: 3 },
    roundWon: { top: 274, width: 7, height: 7, frames: 1 },
    roundToWin: { top: 281, width: 7, height: 7, frames: 1 },
  },
};
