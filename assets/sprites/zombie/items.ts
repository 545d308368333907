// Built from items.sprites by `npm run sprites`. Edit that file, not this one.
import image from './items.png?inline';

export default {
  image,
  sprites: {
    arm: { top: 0, width: 11, height: 4, frames: 1 },
    partnerArm: { top: 4, width: 11, height: 4, frames: 1 },
    mechanicArm: { top: 8, width: 11, height: 4, frames: 1 },
    firefighterArm: { top: 12, width: 11, height: 4, frames: 1 },
    pistol: { top: 16, width: 12, height: 11, frames: 1 },
    machineGun: { top: 27, width: 20, height: 11, frames: 1 },
    sniper: { top: 38, width: 29, height: 11, frames: 1 },
    laser: { top: 49, width: 23, height: 11, frames: 1 },
    minigun: { top: 60, width: 26, height: 13, frames: 2 },
    turretBase: { top: 73, width: 15, height: 8, frames: 1 },
    turretGun: { top: 81, width: 21, height: 9, frames: 1 },
    grenade: { top: 90, width: 8, height: 9, frames: 1 },
    heart: { top: 99, width: 13, height: 12, frames: 1 },
    heartLost: { top: 111, width: 13, height: 12, frames: 1 },
    firstAid: { top: 123, width: 11, height: 8, frames: 1 },
    dollar: { top: 131, width: 10, height: 12, frames: 1 },
    digits: { top: 143, width: 10, height: 12, frames: 10 },
    lock: { top: 155, width: 7, height: 9, frames: 1 },
    warning: { top: 164, width: 9, height: 9, frames: 1 },
    skull: { top: 173, width: 11, height: 10, frames: 1 },
    flash: { top: 183, width: 12, height: 7, frames: 2 },
    laserFlash: { top: 190, width: 12, height: 7, frames: 2 },
    spit: { top: 197, width: 8, height: 8, frames: 2 },
    blast: { top: 205, width: 44, height: 44, frames: 6 },
    splat: { top: 249, width: 19, height: 13, frames: 5 },
    remains: { top: 262, width: 13, height: 5, frames: 3 },
  },
};
