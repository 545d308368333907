import { bake } from './canvas';
import { keptUntilReset } from './graphicsReset';

/** Bakes one picture, or one step of a slow one, each time that it is asked for the next. */
export type Baking = () => Iterator<unknown>;

/** Idle time is given back this early, so that a picture does not run on into the next frame. */
const SPARE_MS = 4;
/** On a machine with no time to spare, a picture is still baked this often. */
const LONGEST_WAIT_MS = 10;

const begun = keptUntilReset(() => new WeakSet<object>());

/**
 * Bakes between frames what play will soon need, once for a subject. Anything that is drawn before its turn is baked then
 * instead, so this changes no picture: it only keeps the work out of busy frames.
 */
export function bakeAhead(baking: Baking, subject: object = baking): void {
  // Node, where views are tested, has no idle time to give.
  if (begun().has(subject) || !('requestIdleCallback' in globalThis)) return;
  begun().add(subject);
  const pictures = baking();
  const bakeSome = (idle: IdleDeadline): void => {
    do {
      if (pictures.next().done === true) return;
    } while (idle.timeRemaining() > SPARE_MS);
    requestIdleCallback(bakeSome, { timeout: LONGEST_WAIT_MS });
  };
  requestIdleCallback(bakeSome, { timeout: LONGEST_WAIT_MS });
}

/** Draws to no purpose but to have all that it draws baked. */
export function rehearse(draw: (context: CanvasRenderingContext2D) => void): ImageBitmap {
  return bake({ width: 1, height: 1 }, draw);
}
