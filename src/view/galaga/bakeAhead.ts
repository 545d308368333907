import { explosionPictures } from './effects/Explosions';
import { fighterPictures } from './painters/FighterPainter';
import { mothershipPictures } from './painters/MothershipPainter';
import { sceneryPictures } from './sky/scenery';

/** Idle time is given back this early, so that a picture does not run on into the next frame. */
const SPARE_MS = 4;
/** On a machine with no time to spare, a picture is still baked this often. */
const LONGEST_WAIT_MS = 10;

let hasBegun = false;

/**
 * Bakes between frames what play will soon need. Anything that is drawn before its turn is baked then instead,
 * so this changes no picture: it only keeps the work out of busy frames.
 */
export function bakeAhead(): void {
  // Node, where views are tested, has no idle time to give.
  if (hasBegun || !('requestIdleCallback' in globalThis)) return;
  hasBegun = true;
  const pictures = picturesInOrderOfNeed();
  const bakeSome = (idle: IdleDeadline): void => {
    do {
      if (pictures.next().done === true) return;
    } while (idle.timeRemaining() > SPARE_MS);
    requestIdleCallback(bakeSome, { timeout: LONGEST_WAIT_MS });
  };
  requestIdleCallback(bakeSome, { timeout: LONGEST_WAIT_MS });
}

function* picturesInOrderOfNeed(): Generator<HTMLCanvasElement> {
  yield* sceneryPictures();
  yield* explosionPictures();
  yield* fighterPictures();
  yield* mothershipPictures();
}
