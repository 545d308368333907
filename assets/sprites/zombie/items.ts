// Built from items.sprites by `npm run sprites`. Edit that file, not this one.
import image from './items.png?inline';

export default {
  image,
  sprites: {
    arm: { top: 0, width: 11, height: 4, frames: 1 },
    pistol: { top: 4, width: 12, height: 11, frames: 1 },
    machineGun: { top: 15, width: 20, height: 11, frames: 1 },
    sniper: { top: 26, width: 29, height: 11, frames: 1 },
    laser: { top: 37, width: 23, height: 11, frames: 1 },
    minigun: { top: 48, width: 26, height: 13, frames: 2 },
    turretBase: { top: 61, width: 15, height: 8, frames: 1 },
    turretGun: { top: 69, width: 21, height: 9, frames: 1 },
    grenade: { top: 78, width: 8, height: 9, frames: 1 },
    heart: { top: 87, width: 13, height: 12, frames: 1 },
    heartLost: { top: 99, width: 13, height: 12, frames: 1 },
    dollar: { top: 111, width: 10, height: 12, frames: 1 },
    digits: { top: 123, width: 10, height: 12, frames: 10 },
    lock: { top: 135, width: 7, height: 9, frames: 1 },
    warning: { top: 144, width: 9, height: 9, frames: 1 },
    skull: { top: 153, width: 11, height: 10, frames: 1 },
    flash: { top: 163, width: 12, height: 7, frames: 2 },
    laserFlash: { top: 170, width: 12, height: 7, frames: 2 },
    spit: { top: 177, width: 8, height: 8, frames: 2 },
    blast: { top: 185, width: 44, height: 44, frames: 6 },
    splat: { top: 229, width: 19, height: 13, frames: 5 },
    remains: { top: 242, width: 13, height: 5, frames: 3 },
  },
};
