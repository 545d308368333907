// Built from hazards.sprites by `npm run sprites`. Edit that file, not this one.
import image from './hazards.png?inline';

export default {
  image,
  sprites: {
    smallRock: { top: 0, width: 22, height: 22, frames: 3 },
    largeRock: { top: 22, width: 30, height: 30, frames: 3 },
    freighter: { top: 52, width: 32, height: 24, frames: 2 },
    freighterHurt: { top: 76, width: 32, height: 24, frames: 2 },
    lens: { top: 100, width: 32, height: 14, frames: 4 },
  },
};
