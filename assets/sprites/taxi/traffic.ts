// Built from traffic.sprites by `npm run sprites`. Edit that file, not this one.
import image from './traffic.png?inline';

export default {
  image,
  sprites: {
    bus: { top: 0, width: 28, height: 71, frames: 1 },
    busGreen: { top: 71, width: 28, height: 71, frames: 1 },
    lorry: { top: 142, width: 28, height: 64, frames: 1 },
    lorryRust: { top: 206, width: 28, height: 64, frames: 1 },
    bike: { top: 270, width: 13, height: 23, frames: 2 },
    bikePink: { top: 293, width: 13, height: 23, frames: 2 },
    bikeGreen: { top: 316, width: 13, height: 23, frames: 2 },
    chaser: { top: 339, width: 28, height: 36, frames: 2 },
    cone: { top: 375, width: 9, height: 9, frames: 1 },
    digger: { top: 384, width: 22, height: 24, frames: 1 },
    fuel: { top: 408, width: 12, height: 14, frames: 2 },
    cash: { top: 422, width: 16, height: 9, frames: 2 },
    spanner: { top: 431, width: 16, height: 14, frames: 1 },
    star: { top: 445, width: 13, height: 12, frames: 1 },
    noStar: { top: 457, width: 13, height: 12, frames: 1 },
    plane: { top: 469, width: 43, height: 37, frames: 1 },
  },
};
