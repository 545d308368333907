import { explosionPictures } from './effects/Explosions';
import { fighterPictures } from './painters/FighterPainter';
import { mothershipPictures } from './painters/MothershipPainter';
import { sceneryPictures } from './sky/scenery';

/** In the order that play needs them. */
export function* picturesAhead(): Generator<HTMLCanvasElement> {
  yield* sceneryPictures();
  yield* explosionPictures();
  yield* fighterPictures();
  yield* mothershipPictures();
}
