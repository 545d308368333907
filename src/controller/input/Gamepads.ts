import { length, ZERO, type Vector } from '../../model/core/geometry';
import { PAD, padCode } from './codes';
import type { PressListener } from './PressListener';

const POLL_MS = 8;
const POLLS_BEFORE_REPEAT = 45;
const POLLS_BETWEEN_REPEATS = 12;

/** A stick counts as a direction past the first tilt and until it is back under the second, so that it cannot flutter. */
const TILT_ON = 0.5;
const TILT_OFF = 0.35;

const STICK_DIRECTIONS = [
  { button: PAD.left, axis: 0, sign: -1 },
  { button: PAD.right, axis: 0, sign: 1 },
  { button: PAD.up, axis: 1, sign: -1 },
  { button: PAD.down, axis: 1, sign: 1 },
] as const;

/** The part of `window` that gamepads need. */
export interface GamepadHost {
  readonly navigator: Pick<Navigator, 'getGamepads'>;
  addEventListener(type: 'gamepadconnected' | 'gamepaddisconnected', listener: () => void): void;
}

/** Every connected gamepad, as one. Gamepads have no events for presses, so they are polled, but only while there is one. */
export class Gamepads {
  private readonly pollsHeld = new Map<number, number>();
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly host: GamepadHost,
    private readonly listener: PressListener,
    private readonly sticks: Record<'left' | 'right', Vector>,
    onPlug: (connected: boolean) => void,
  ) {
    host.addEventListener('gamepadconnected', () => {
      this.timer ??= setInterval(() => this.poll(), POLL_MS);
      onPlug(true);
    });
    host.addEventListener('gamepaddisconnected', () => {
      this.poll();
      if (this.connected.length === 0) {
        clearInterval(this.timer);
        this.timer = undefined;
      }
      onPlug(false);
    });
  }

  private get connected(): Gamepad[] {
    return this.host.navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  }

  /** Buttons that are down now do not repeat on the next screen. */
  forgetHeldButtons(): void {
    for (const button of this.pollsHeld.keys()) this.pollsHeld.set(button, -Infinity);
  }

  private poll(): void {
    const pads = this.connected;
    this.sticks.left = strongestTilt(pads, 0);
    this.sticks.right = strongestTilt(pads, 2);

    const down = new Set(pads.flatMap((pad) => this.buttonsDownOn(pad)));
    for (const button of this.pollsHeld.keys()) {
      if (down.has(button)) continue;
      this.pollsHeld.delete(button);
      this.listener.release(padCode(button));
    }

    for (const button of down) {
      const polls = (this.pollsHeld.get(button) ?? -1) + 1;
      this.pollsHeld.set(button, polls);
      const repeat = polls >= POLLS_BEFORE_REPEAT && polls % POLLS_BETWEEN_REPEATS === 0;
      if (polls === 0 || repeat) this.listener.press({ code: padCode(button), repeat, typing: false });
    }
  }

  private buttonsDownOn({ buttons, axes }: Gamepad): number[] {
    const tilted = STICK_DIRECTIONS.filter(
      ({ button, axis, sign }) =>
        (axes[axis] ?? 0) * sign > (this.pollsHeld.has(button) ? TILT_OFF : TILT_ON),
    );
    return [
      ...buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])),
      ...tilted.map(({ button }) => button),
    ];
  }
}

function strongestTilt(pads: readonly Gamepad[], firstAxis: number): Vector {
  return pads
    .map(({ axes }) => ({ x: axes[firstAxis] ?? 0, y: axes[firstAxis + 1] ?? 0 }))
    .reduce((strongest, tilt) => (length(tilt) > length(strongest) ? tilt : strongest), ZERO);
}
