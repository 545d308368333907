// Built from figures.sprites by `npm run sprites`. Edit that file, not this one.
import image from './figures.png?inline';

export default {
  image,
  sprites: {
    hero: { top: 0, width: 13, height: 25, frames: 5 },
    heroWalking: { top: 25, width: 13, height: 25, frames: 4 },
    heroLeaving: { top: 50, width: 13, height: 25, frames: 4 },
    heroLifting: { top: 75, width: 13, height: 25, frames: 1 },
    cracks: { top: 100, width: 13, height: 25, frames: 3 },
    shards: { top: 125, width: 22, height: 7, frames: 1 },
    food: { top: 132, width: 9, height: 9, frames: 1 },
    dot: { top: 141, width: 6, height: 6, frames: 1 },
    line: { top: 147, width: 10, height: 10, frames: 1 },
    square: { top: 157, width: 9, height: 9, frames: 1 },
    circle: { top: 166, width: 9, height: 9, frames: 1 },
    energy: { top: 175, width: 9, height: 8, frames: 1 },
    strength: { top: 183, width: 9, height: 8, frames: 1 },
    star: { top: 191, width: 9, height: 8, frames: 1 },
    arrow: { top: 199, width: 8, height: 11, frames: 1 },
    padlock: { top: 210, width: 7, height: 9, frames: 1 },
    swords: { top: 219, width: 9, height: 9, frames: 1 },
    speech: { top: 228, width: 11, height: 8, frames: 1 },
    magnifier: { top: 236, width: 9, height: 9, frames: 1 },
    shield: { top: 245, width: 7, height: 11, frames: 1 },
    twinkle: { top: 256, width: 5, height: 5, frames: 1 },
    ship: { top: 261, width: 11, height: 4, frames: 2 },
    heroHead: { top: 265, width: 9, height: 9, frames: 1 },
  },
};
