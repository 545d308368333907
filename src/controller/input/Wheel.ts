import { WHEEL } from './codes';
import type { PressListener } from './PressListener';

/** A notch of most wheels. A trackpad reports a swipe in many small parts, which must add up to as much. */
const STEP_PX = 100;
/** After this long a turn counts however small it is, as a slow notch on macOS is only a few pixels. */
const REST_MS = 150;

/** The mouse's wheel, as two buttons that are tapped once a notch. */
export class Wheel {
  private travelPx = 0;
  private lastTurnedAt = -Infinity;

  constructor(private readonly listener: PressListener) {}

  listenTo(window: Window): void {
    window.addEventListener('wheel', (event) => this.turn(event));
  }

  private turn({ deltaY, shiftKey, timeStamp }: WheelEvent): void {
    if (deltaY === 0) return;
    const wasResting = timeStamp - this.lastTurnedAt > REST_MS;
    this.lastTurnedAt = timeStamp;
    this.travelPx += deltaY;
    if (!wasResting && Math.abs(this.travelPx) < STEP_PX) return;

    this.travelPx = 0;
    const code = deltaY < 0 ? WHEEL.up : WHEEL.down;
    this.listener.press({ code, repeat: false, typing: false, shift: shiftKey });
    this.listener.release(code);
  }
}
