// Built from tiles.sprites by `npm run sprites`. Edit that file, not this one.
import image from './tiles.png?inline';

export default {
  image,
  sprites: {
    stoneTop: { top: 0, width: 16, height: 16, frames: 2 },
    stoneFace: { top: 16, width: 16, height: 6, frames: 2 },
    houseTop: { top: 22, width: 16, height: 16, frames: 1 },
    dormer: { top: 38, width: 14, height: 11, frames: 1 },
    houseFace: { top: 49, width: 16, height: 8, frames: 3 },
    moatTop: { top: 57, width: 16, height: 16, frames: 7 },
    moatFace: { top: 73, width: 16, height: 5, frames: 1 },
    flowers: { top: 78, width: 16, height: 16, frames: 1 },
    tallGrass: { top: 94, width: 16, height: 16, frames: 1 },
    petals: { top: 110, width: 16, height: 16, frames: 1 },
    steppingStones: { top: 126, width: 16, height: 16, frames: 1 },
    mushrooms: { top: 142, width: 16, height: 16, frames: 1 },
    pebbles: { top: 158, width: 16, height: 16, frames: 1 },
    lantern: { top: 174, width: 16, height: 16, frames: 1 },
    leaves: { top: 190, width: 16, height: 16, frames: 1 },
    puddle: { top: 206, width: 16, height: 16, frames: 1 },
    paving: { top: 222, width: 16, height: 16, frames: 1 },
    planks: { top: 238, width: 16, height: 16, frames: 1 },
    rakedSand: { top: 254, width: 16, height: 16, frames: 1 },
  },
};
