// Built from figures.sprites by `npm run sprites`. Edit that file, not this one.
import image from './figures.png?inline';

export default {
  image,
  sprites: {
    hero: { top: 0, width: 16, height: 22, frames: 4 },
    heroStanding: { top: 22, width: 16, height: 22, frames: 2 },
    heroFallen: { top: 44, width: 24, height: 8, frames: 1 },
    partner: { top: 52, width: 16, height: 22, frames: 4 },
    partnerStanding: { top: 74, width: 16, height: 22, frames: 2 },
    partnerFallen: { top: 96, width: 24, height: 9, frames: 1 },
    normal: { top: 105, width: 16, height: 22, frames: 4 },
    clerk: { top: 127, width: 16, height: 22, frames: 4 },
    dancer: { top: 149, width: 16, height: 22, frames: 4 },
    strong: { top: 171, width: 26, height: 29, frames: 4 },
    runner: { top: 200, width: 20, height: 18, frames: 4 },
    spitter: { top: 218, width: 24, height: 25, frames: 4 },
    spitterAttacking: { top: 243, width: 24, height: 25, frames: 2 },
    miniBoss: { top: 268, width: 40, height: 39, frames: 4 },
    miniBossAttacking: { top: 307, width: 40, height: 39, frames: 3 },
    bigBoss: { top: 346, width: 56, height: 56, frames: 4 },
    bigBossAttacking: { top: 402, width: 56, height: 56, frames: 2 },
    frail: { top: 458, width: 11, height: 16, frames: 4 },
    frailPale: { top: 474, width: 11, height: 16, frames: 4 },
    frailDrowned: { top: 490, width: 11, height: 16, frames: 4 },
  },
};
