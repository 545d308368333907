import { distance, type Vector } from '../../model/core/geometry';
import type { PressListener } from './PressListener';
import { Wheel } from './Wheel';

/** A nudge of the desk is not a wish to steer by mouse. */
const WAKE_DISTANCE_PX = 12;

const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;

/** The mouse, or fingers in its place: the first is the pointer with its left button down, and a second is the right. */
export class Mouse {
  /** When a button last went down anywhere but on a control, by `performance.now()`. */
  lastPressedAt = -Infinity;
  private latest: Vector | null = null;
  private isResting = false;
  /** Where it was last used on purpose, or told to rest. */
  private anchor: Vector | null = null;
  /** The button that each finger holds, by pointer id. */
  private readonly fingers = new Map<number, number>();

  constructor(
    window: Window,
    private readonly listener: PressListener,
    /** It has been clicked, or moved on purpose. */
    private readonly onUse: (use: 'click' | 'move') => void,
  ) {
    // Pointer events would not do for the mouse, as they tell of no second button while one is down.
    window.addEventListener('mousemove', (event) => this.track(event));
    window.addEventListener('mousedown', (event) => {
      this.track(event);
      onUse('click');
      // A click on a control is the control's alone, so it fires no gun.
      if (event.button !== LEFT_BUTTON || !isOnControl(event)) this.press(event.button);
    });
    window.addEventListener('mouseup', (event) => listener.release(`Mouse${event.button}`));
    window.addEventListener('contextmenu', (event) => event.preventDefault());
    new Wheel(listener).listenTo(window);

    window.addEventListener('pointerdown', (event) => this.touch(event));
    window.addEventListener('pointermove', (event) => {
      if (this.fingers.get(event.pointerId) === LEFT_BUTTON) this.track(event);
    });
    for (const type of ['pointerup', 'pointercancel'] as const)
      window.addEventListener(type, (event) => this.lift(event));
  }

  /** In the window's CSS pixels, or null while the mouse is at rest. */
  get position(): Vector | null {
    return this.isResting ? null : this.latest;
  }

  rest(): void {
    if (this.latest === null) return;
    this.isResting = true;
    this.anchor = this.latest;
  }

  private press(button: number): void {
    this.isResting = false;
    this.lastPressedAt = performance.now();
    this.listener.press({ code: `Mouse${button}`, repeat: false, typing: false });
  }

  private touch(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || isOnControl(event)) return;
    // Otherwise the browser follows a tap with mouse events, and it would fire twice.
    event.preventDefault();
    const held = [...this.fingers.values()];
    const button = [LEFT_BUTTON, RIGHT_BUTTON].find((free) => !held.includes(free));
    if (button === undefined) return;
    this.fingers.set(event.pointerId, button);
    if (button === LEFT_BUTTON) this.track(event);
    this.onUse('click');
    this.press(button);
  }

  private lift({ pointerId }: PointerEvent): void {
    const button = this.fingers.get(pointerId);
    this.fingers.delete(pointerId);
    if (button !== undefined) this.listener.release(`Mouse${button}`);
  }

  private track({ clientX, clientY }: MouseEvent): void {
    this.latest = { x: clientX, y: clientY };
    this.anchor ??= this.latest;
    if (distance(this.anchor, this.latest) <= WAKE_DISTANCE_PX) return;
    this.anchor = this.latest;
    this.isResting = false;
    this.onUse('move');
  }
}

function isOnControl({ target }: Event): boolean {
  return (target as Partial<Element> | null)?.matches?.('.widget') === true;
}
