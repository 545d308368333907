// Built from effects.sprites by `npm run sprites`. Edit that file, not this one.
import image from './effects.png?inline';

export default {
  image,
  sprites: {
    burst: { top: 0, width: 26, height: 26, frames: 8 },
    burstBlue: { top: 26, width: 26, height: 26, frames: 8 },
    burstGreen: { top: 52, width: 26, height: 26, frames: 8 },
    burstPink: { top: 78, width: 26, height: 26, frames: 8 },
    blast: { top: 104, width: 52, height: 52, frames: 10 },
    shipBlast: { top: 156, width: 52, height: 52, frames: 10 },
    shieldFull: { top: 208, width: 27, height: 27, frames: 4 },
    shieldWorn: { top: 235, width: 27, height: 27, frames: 3 },
    shieldFailing: { top: 262, width: 27, height: 27, frames: 2 },
  },
};
