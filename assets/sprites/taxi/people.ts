// Built from people.sprites by `npm run sprites`. Edit that file, not this one.
import image from './people.png?inline';

export default {
  image,
  sprites: {
    driverDown: { top: 0, width: 19, height: 26, frames: 2 },
    driverUp: { top: 26, width: 19, height: 26, frames: 2 },
    driverRight: { top: 52, width: 19, height: 26, frames: 2 },
    dancerWave: { top: 78, width: 19, height: 26, frames: 2 },
    dancerWalk: { top: 104, width: 19, height: 26, frames: 2 },
    clerkWave: { top: 130, width: 19, height: 26, frames: 2 },
    clerkWalk: { top: 156, width: 19, height: 26, frames: 2 },
    studentWave: { top: 182, width: 19, height: 26, frames: 2 },
    studentWalk: { top: 208, width: 19, height: 26, frames: 2 },
    grannyWave: { top: 234, width: 19, height: 26, frames: 2 },
    grannyWalk: { top: 260, width: 19, height: 26, frames: 2 },
    umbrella: { top: 286, width: 23, height: 10, frames: 1 },
    umbrellaBlue: { top: 296, width: 23, height: 10, frames: 1 },
    fallen: { top: 306, width: 26, height: 9, frames: 1 },
  },
};
