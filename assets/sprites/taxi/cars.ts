// Built from cars.sprites by `npm run sprites`. Edit that file, not this one.
import image from './cars.png?inline';

export default {
  image,
  sprites: {
    taxi: { top: 0, width: 28, height: 37, frames: 1 },
    saloon: { top: 37, width: 28, height: 34, frames: 1 },
    saloonGreen: { top: 71, width: 28, height: 34, frames: 1 },
    saloonPink: { top: 105, width: 28, height: 34, frames: 1 },
    van: { top: 139, width: 28, height: 36, frames: 1 },
    vanRed: { top: 175, width: 28, height: 36, frames: 1 },
    enemy: { top: 211, width: 28, height: 35, frames: 2 },
    taxiWreck: { top: 246, width: 28, height: 37, frames: 1 },
    saloonWreck: { top: 283, width: 28, height: 34, frames: 1 },
    vanWreck: { top: 317, width: 28, height: 36, frames: 1 },
    enemyWreck: { top: 353, width: 28, height: 35, frames: 2 },
    hero: { top: 388, width: 70, height: 29, frames: 1 },
  },
};
