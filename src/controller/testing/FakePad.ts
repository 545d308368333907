import { vi } from 'vitest';

/** A gamepad as Chromium shows it. Needs Vitest's fake intervals. */
export class FakePad {
  connected = true;
  readonly buttons = Array.from({ length: 17 }, () => ({ pressed: false }));

  /** Plugs it in. One that Chromium has no layout for has an empty `mapping`. */
  constructor(
    private readonly window: any,
    readonly axes = [0, 0, 0, 0],
    readonly mapping = 'standard',
  ) {
    const others = window.navigator.getGamepads();
    window.navigator.getGamepads = () => [...others, this];
    window.dispatchEvent(new Event('gamepadconnected'));
    this.wait();
  }

  wait(milliseconds = 20) {
    vi.advanceTimersByTime(milliseconds);
  }

  set(button: number, pressed: boolean) {
    this.buttons[button]!.pressed = pressed;
    this.wait();
  }

  tap(button: number) {
    this.set(button, true);
    this.set(button, false);
  }

  /** Through each of the values in turn. */
  move(axis: number, ...values: number[]) {
    for (const value of values) {
      this.axes[axis] = value;
      this.wait();
    }
  }

  unplug() {
    this.connected = false;
    this.window.dispatchEvent(new Event('gamepaddisconnected'));
  }
}
