// Built from modules.sprites by `npm run sprites`. Edit that file, not this one.
import image from './modules.png?inline';

export default {
  image,
  sprites: {
    autoloader: { top: 0, width: 13, height: 11, frames: 1 },
    railgun: { top: 11, width: 13, height: 13, frames: 1 },
    slugs: { top: 24, width: 11, height: 13, frames: 1 },
    wingGuns: { top: 37, width: 13, height: 11, frames: 1 },
    seeker: { top: 48, width: 13, height: 13, frames: 1 },
    capacitor: { top: 61, width: 11, height: 12, frames: 1 },
    flak: { top: 73, width: 13, height: 13, frames: 1 },
    arc: { top: 86, width: 13, height: 10, frames: 1 },
    interceptor: { top: 96, width: 13, height: 12, frames: 1 },
    magazine: { top: 108, width: 11, height: 13, frames: 1 },
    foundry: { top: 121, width: 13, height: 12, frames: 1 },
    cluster: { top: 133, width: 13, height: 13, frames: 1 },
    warhead: { top: 146, width: 13, height: 13, frames: 1 },
    pulse: { top: 159, width: 13, height: 13, frames: 1 },
    failsafe: { top: 172, width: 13, height: 13, frames: 1 },
    aegis: { top: 185, width: 13, height: 13, frames: 1 },
    battery: { top: 198, width: 11, height: 12, frames: 1 },
    dynamo: { top: 210, width: 13, height: 13, frames: 1 },
    thorns: { top: 223, width: 13, height: 13, frames: 1 },
    decoy: { top: 236, width: 13, height: 12, frames: 1 },
    towline: { top: 248, width: 12, height: 13, frames: 1 },
    wingman: { top: 261, width: 13, height: 11, frames: 1 },
    thrusters: { top: 272, width: 13, height: 13, frames: 1 },
    magnet: { top: 285, width: 13, height: 13, frames: 1 },
  },
};
