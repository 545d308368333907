// Built from tiles.sprites by `npm run sprites`. Edit that file, not this one.
import image from './tiles.png?inline';

export default {
  image,
  sprites: {
    hedgeTop: { top: 0, width: 16, height: 16, frames: 2 },
    hedgeFace: { top: 16, width: 16, height: 5, frames: 1 },
    stoneTop: { top: 21, width: 16, height: 16, frames: 2 },
    stoneFace: { top: 37, width: 16, height: 6, frames: 2 },
    houseTop: { top: 43, width: 16, height: 16, frames: 1 },
    houseFace: { top: 59, width: 16, height: 8, frames: 3 },
    moatTop: { top: 67, width: 16, height: 16, frames: 7 },
    moatFace: { top: 83, width: 16, height: 5, frames: 1 },
    flowers: { top: 88, width: 16, height: 16, frames: 1 },
    tallGrass: { top: 104, width: 16, height: 16, frames: 1 },
    petals: { top: 120, width: 16, height: 16, frames: 1 },
    steppingStones: { top: 136, width: 16, height: 16, frames: 1 },
    mushrooms: { top: 152, width: 16, height: 16, frames: 1 },
    pebbles: { top: 168, width: 16, height: 16, frames: 1 },
    lantern: { top: 184, width: 16, height: 16, frames: 1 },
    leaves: { top: 200, width: 16, height: 16, frames: 1 },
    puddle: { top: 216, width: 16, height: 16, frames: 1 },
    paving: { top: 232, width: 16, height: 16, frames: 1 },
    planks: { top: 248, width: 16, height: 16, frames: 1 },
    rakedSand: { top: 264, width: 16, height: 16, frames: 1 },
    treetop: { top: 280, width: 22, height: 17, frames: 1 },
  },
};
