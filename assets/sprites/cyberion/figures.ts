// Built from figures.sprites by `npm run sprites`. Edit that file, not this one.
import image from './figures.png?inline';

export default {
  image,
  sprites: {
    hero: { top: 0, width: 13, height: 25, frames: 5 },
    heroWalking: { top: 25, width: 13, height: 25, frames: 4 },
    cracks: { top: 50, width: 13, height: 25, frames: 3 },
    shards: { top: 75, width: 22, height: 7, frames: 1 },
    food: { top: 82, width: 9, height: 9, frames: 1 },
    dot: { top: 91, width: 6, height: 6, frames: 1 },
    line: { top: 97, width: 10, height: 10, frames: 1 },
    square: { top: 107, width: 9, height: 9, frames: 1 },
    circle: { top: 116, width: 9, height: 9, frames: 1 },
    energy: { top: 125, width: 9, height: 8, frames: 1 },
    strength: { top: 133, width: 9, height: 8, frames: 1 },
    star: { top: 141, width: 9, height: 8, frames: 1 },
    arrow: { top: 149, width: 8, height: 11, frames: 1 },
    padlock: { top: 160, width: 7, height: 9, frames: 1 },
    swords: { top: 169, width: 9, height: 9, frames: 1 },
    speech: { top: 178, width: 11, height: 8, frames: 1 },
  },
};
