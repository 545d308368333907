// Built from people.sprites by `npm run sprites`. Edit that file, not this one.
import image from './people.png?inline';

export default {
  image,
  sprites: {
    playerDown: { top: 0, width: 16, height: 21, frames: 4 },
    playerUp: { top: 21, width: 16, height: 21, frames: 4 },
    playerRight: { top: 42, width: 16, height: 21, frames: 4 },
    rivalDown: { top: 63, width: 16, height: 21, frames: 4 },
    rivalUp: { top: 84, width: 16, height: 21, frames: 4 },
    rivalRight: { top: 105, width: 16, height: 21, frames: 4 },
    targetDown: { top: 126, width: 16, height: 21, frames: 4 },
    targetUp: { top: 147, width: 16, height: 21, frames: 4 },
    targetRight: { top: 168, width: 16, height: 21, frames: 4 },
    monsterDown: { top: 189, width: 16, height: 21, frames: 4 },
    monsterUp: { top: 210, width: 16, height: 21, frames: 4 },
    monsterRight: { top: 231, width: 16, height: 21, frames: 4 },
    teacher: { top: 252, width: 26, height: 24, frames: 2 },
    hero: { top: 276, width: 34, height: 33, frames: 1 },
  },
};
