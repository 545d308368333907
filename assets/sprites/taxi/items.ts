// Built from items.sprites by `npm run sprites`. Edit that file, not this one.
import image from './items.png?inline';

export default {
  image,
  sprites: {
    coin: { top: 0, width: 16, height: 16, frames: 5 },
    invincibility: { top: 16, width: 15, height: 17, frames: 2 },
    flag: { top: 33, width: 19, height: 27, frames: 3 },
    fireball: { top: 60, width: 10, height: 15, frames: 2 },
    smoke: { top: 75, width: 26, height: 26, frames: 3 },
    fire: { top: 101, width: 46, height: 46, frames: 3 },
    blood: { top: 147, width: 18, height: 18, frames: 3 },
    flame: { top: 165, width: 8, height: 9, frames: 3 },
    warning: { top: 174, width: 15, height: 14, frames: 1 },
    danger: { top: 188, width: 15, height: 14, frames: 1 },
    arrow: { top: 202, width: 11, height: 11, frames: 1 },
    taxiIcon: { top: 213, width: 12, height: 9, frames: 1 },
    driverIcon: { top: 222, width: 9, height: 9, frames: 1 },
    passengerIcon: { top: 231, width: 9, height: 9, frames: 1 },
    gold: { top: 240, width: 17, height: 23, frames: 1 },
    silver: { top: 263, width: 17, height: 23, frames: 1 },
    bronze: { top: 286, width: 17, height: 23, frames: 1 },
  },
};
