// Built from items.sprites by `npm run sprites`. Edit that file, not this one.
import image from './items.png?inline';

export default {
  image,
  sprites: {
    arm: { top: 0, width: 11, height: 4, frames: 1 },
    partnerArm: { top: 4, width: 11, height: 4, frames: 1 },
    pistol: { top: 8, width: 12, height: 11, frames: 1 },
    machineGun: { top: 19, width: 20, height: 11, frames: 1 },
    sniper: { top: 30, width: 29, height: 11, frames: 1 },
    laser: { top: 41, width: 23, height: 11, frames: 1 },
    minigun: { top: 52, width: 26, height: 13, frames: 2 },
    turretBase: { top: 65, width: 15, height: 8, frames: 1 },
    turretGun: { top: 73, width: 21, height: 9, frames: 1 },
    grenade: { top: 82, width: 8, height: 9, frames: 1 },
    heart: { top: 91, width: 13, height: 12, frames: 1 },
    heartLost: { top: 103, width: 13, height: 12, frames: 1 },
    firstAid: { top: 115, width: 11, height: 8, frames: 1 },
    dollar: { top: 123, width: 10, height: 12, frames: 1 },
    digits: { top: 135, width: 10, height: 12, frames: 10 },
    lock: { top: 147, width: 7, height: 9, frames: 1 },
    warning: { top: 156, width: 9, height: 9, frames: 1 },
    skull: { top: 165, width: 11, height: 10, frames: 1 },
    flash: { top: 175, width: 12, height: 7, frames: 2 },
    laserFlash: { top: 182, width: 12, height: 7, frames: 2 },
    spit: { top: 189, width: 8, height: 8, frames: 2 },
    blast: { top: 197, width: 44, height: 44, frames: 6 },
    splat: { top: 241, width: 19, height: 13, frames: 5 },
    remains: { top: 254, width: 13, height: 5, frames: 3 },
  },
};
