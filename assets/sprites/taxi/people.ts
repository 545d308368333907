// Built from people.sprites by `npm run sprites`. Edit that file, not this one.
import image from './people.png?inline';

export default {
  image,
  sprites: {
    driverDown: { top: 0, width: 11, height: 18, frames: 2 },
    driverUp: { top: 18, width: 11, height: 18, frames: 2 },
    driverRight: { top: 36, width: 11, height: 18, frames: 2 },
    dancerWave: { top: 54, width: 15, height: 18, frames: 2 },
    dancerWalk: { top: 72, width: 15, height: 18, frames: 2 },
    clerkWave: { top: 90, width: 15, height: 19, frames: 2 },
    clerkWalk: { top: 109, width: 15, height: 19, frames: 2 },
    studentWave: { top: 128, width: 15, height: 18, frames: 2 },
    studentWalk: { top: 146, width: 15, height: 18, frames: 2 },
    grannyWave: { top: 164, width: 15, height: 18, frames: 2 },
    grannyWalk: { top: 182, width: 15, height: 18, frames: 2 },
    umbrella: { top: 200, width: 19, height: 9, frames: 1 },
    umbrellaBlue: { top: 209, width: 19, height: 9, frames: 1 },
    fallen: { top: 218, width: 19, height: 7, frames: 1 },
  },
};
