// Built from posters.sprites by `npm run sprites`. Edit that file, not this one.
import image from './posters.png?inline';

export default {
  image,
  sprites: {
    hero: { top: 0, width: 44, height: 40, frames: 1 },
  },
};
