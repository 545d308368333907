// Built from props.sprites by `npm run sprites`. Edit that file, not this one.
import image from './props.png?inline';

export default {
  image,
  sprites: {
    oak: { top: 0, width: 40, height: 46, frames: 2 },
    maple: { top: 46, width: 32, height: 38, frames: 1 },
    cherry: { top: 84, width: 34, height: 40, frames: 1 },
    bush: { top: 124, width: 16, height: 16, frames: 1 },
    lamp: { top: 140, width: 14, height: 25, frames: 1 },
    lantern: { top: 165, width: 9, height: 24, frames: 1 },
    bench: { top: 189, width: 18, height: 8, frames: 1 },
    hydrant: { top: 197, width: 7, height: 9, frames: 1 },
    bin: { top: 206, width: 9, height: 9, frames: 1 },
    vending: { top: 215, width: 12, height: 12, frames: 1 },
    table: { top: 227, width: 20, height: 12, frames: 1 },
    bicycle: { top: 239, width: 14, height: 6, frames: 1 },
    cat: { top: 245, width: 11, height: 8, frames: 1 },
    cooler: { top: 253, width: 15, height: 10, frames: 1 },
    tank: { top: 263, width: 14, height: 15, frames: 1 },
    crate: { top: 278, width: 12, height: 10, frames: 1 },
    barrel: { top: 288, width: 9, height: 10, frames: 1 },
    boat: { top: 298, width: 22, height: 35, frames: 1 },
    fountain: { top: 333, width: 38, height: 35, frames: 1 },
    manhole: { top: 368, width: 12, height: 12, frames: 1 },
    duck: { top: 380, width: 10, height: 6, frames: 1 },
    pigeonPecking: { top: 386, width: 10, height: 8, frames: 4 },
    pigeonFlying: { top: 394, width: 12, height: 9, frames: 3 },
  },
};
