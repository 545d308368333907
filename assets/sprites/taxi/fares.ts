// Built from fares.sprites by `npm run sprites`. Edit that file, not this one.
import image from './fares.png?inline';

export default {
  image,
  sprites: {
    doctor: { top: 0, width: 19, height: 26, frames: 2 },
    tourist: { top: 26, width: 19, height: 26, frames: 2 },
    baker: { top: 52, width: 19, height: 28, frames: 2 },
    racer: { top: 80, width: 19, height: 26, frames: 2 },
    spy: { top: 106, width: 19, height: 26, frames: 2 },
    mags: { top: 132, width: 19, height: 26, frames: 2 },
    punk: { top: 158, width: 19, height: 26, frames: 2 },
  },
};
