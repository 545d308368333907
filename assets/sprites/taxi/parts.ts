// Built from parts.sprites by `npm run sprites`. Edit that file, not this one.
import image from './parts.png?inline';

export default {
  image,
  sprites: {
    turbo: { top: 0, width: 16, height: 15, frames: 1 },
    gearbox: { top: 15, width: 16, height: 15, frames: 1 },
    tank: { top: 30, width: 16, height: 15, frames: 1 },
    dynamo: { top: 45, width: 16, height: 14, frames: 1 },
    tyres: { top: 59, width: 16, height: 15, frames: 1 },
    rack: { top: 74, width: 16, height: 14, frames: 1 },
    mirrors: { top: 88, width: 16, height: 13, frames: 1 },
    stereo: { top: 101, width: 16, height: 13, frames: 1 },
    dice: { top: 114, width: 16, height: 14, frames: 1 },
    bullBar: { top: 128, width: 16, height: 14, frames: 1 },
    brakes: { top: 142, width: 16, height: 15, frames: 1 },
    cage: { top: 157, width: 16, height: 14, frames: 1 },
    seats: { top: 171, width: 16, height: 15, frames: 1 },
    meter: { top: 186, width: 16, height: 14, frames: 1 },
    feelers: { top: 200, width: 16, height: 15, frames: 1 },
  },
};
