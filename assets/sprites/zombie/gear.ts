// Built from gear.sprites by `npm run sprites`. Edit that file, not this one.
import image from './gear.png?inline';

export default {
  image,
  sprites: {
    coin: { top: 0, width: 7, height: 7, frames: 4 },
    note: { top: 7, width: 11, height: 6, frames: 2 },
    barrel: { top: 13, width: 14, height: 16, frames: 1 },
    key: { top: 29, width: 14, height: 7, frames: 2 },
    mine: { top: 36, width: 10, height: 6, frames: 2 },
    bomblet: { top: 42, width: 6, height: 6, frames: 1 },
    drone: { top: 48, width: 14, height: 8, frames: 2 },
    sawBlade: { top: 56, width: 17, height: 17, frames: 2 },
    cleaver: { top: 73, width: 14, height: 7, frames: 1 },
    shield: { top: 80, width: 6, height: 16, frames: 1 },
    flame: { top: 96, width: 7, height: 8, frames: 3 },
    frost: { top: 104, width: 7, height: 7, frames: 1 },
    stars: { top: 111, width: 7, height: 3, frames: 2 },
    pointer: { top: 114, width: 10, height: 9, frames: 1 },
    quarry: { top: 123, width: 11, height: 7, frames: 1 },
    vest: { top: 130, width: 9, height: 8, frames: 1 },
    claws: { top: 138, width: 15, height: 8, frames: 3 },
    generator: { top: 146, width: 32, height: 26, frames: 2 },
    door: { top: 172, width: 30, height: 38, frames: 2 },
    helicopter: { top: 210, width: 106, height: 52, frames: 3 },
    trolley: { top: 262, width: 18, height: 11, frames: 1 },
    rat: { top: 273, width: 12, height: 6, frames: 1 },
    dish: { top: 279, width: 12, height: 12, frames: 1 },
  },
};
