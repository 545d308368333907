import { distance, type Vector } from '../../model/core/geometry';
import type { PressListener } from './PressListener';

/** A nudge of the desk is not a wish to steer by mouse. */
const WAKE_DISTANCE_PX = 12;

export class Mouse {
  /** When a button last went down anywhere but on a control, by `performance.now()`. */
  lastPressedAt = -Infinity;
  private latest: Vector | null = null;
  private restingAt: Vector | null = null;

  constructor(window: Window, listener: PressListener) {
    window.addEventListener('mousemove', (event) => this.track(event));
    window.addEventListener('mousedown', (event) => {
      this.track(event);
      // A click on a control is the control's alone, so it fires no gun.
      if (event.button === 0 && event.target instanceof Element && event.target.matches('.widget')) return;
      this.restingAt = null;
      this.lastPressedAt = performance.now();
      listener.press({ code: `Mouse${event.button}`, repeat: false, typing: false });
    });
    window.addEventListener('mouseup', (event) => listener.release(`Mouse${event.button}`));
    window.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  /** In the window's CSS pixels, or null while the mouse is at rest. */
  get position(): Vector | null {
    return this.restingAt === null ? this.latest : null;
  }

  rest(): void {
    this.restingAt = this.latest;
  }

  private track({ clientX, clientY }: MouseEvent): void {
    this.latest = { x: clientX, y: clientY };
    if (this.restingAt !== null && distance(this.restingAt, this.latest) > WAKE_DISTANCE_PX)
      this.restingAt = null;
  }
}
