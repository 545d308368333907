// Built from props.sprites by `npm run sprites`. Edit that file, not this one.
import image from './props.png?inline';

export default {
  image,
  sprites: {
    car: { top: 0, width: 48, height: 18, frames: 1 },
    redCar: { top: 18, width: 48, height: 18, frames: 1 },
    burntCar: { top: 36, width: 48, height: 18, frames: 1 },
    barrel: { top: 54, width: 9, height: 14, frames: 3 },
    skip: { top: 68, width: 24, height: 13, frames: 1 },
    hydrant: { top: 81, width: 8, height: 10, frames: 1 },
    lamp: { top: 91, width: 13, height: 33, frames: 1 },
    sandbags: { top: 124, width: 21, height: 9, frames: 1 },
    tyre: { top: 133, width: 11, height: 7, frames: 1 },
    cone: { top: 140, width: 10, height: 6, frames: 1 },
    manhole: { top: 146, width: 15, height: 8, frames: 1 },
    drain: { top: 154, width: 10, height: 4, frames: 1 },
    litter: { top: 158, width: 6, height: 4, frames: 6 },
    weeds: { top: 162, width: 7, height: 5, frames: 3 },
    rubble: { top: 167, width: 11, height: 6, frames: 2 },
    flare: { top: 173, width: 7, height: 4, frames: 2 },
    crow: { top: 177, width: 6, height: 5, frames: 2 },
    gravestone: { top: 182, width: 32, height: 36, frames: 1 },
    headband: { top: 218, width: 26, height: 6, frames: 2 },
    hand: { top: 224, width: 15, height: 20, frames: 2 },
    trader: { top: 244, width: 18, height: 18, frames: 1 },
  },
};
