import { length, ZERO, type Vector } from '../../model/core/geometry';
import { padCode } from './codes';
import { Pad } from './Pad';
import type { PressListener } from './PressListener';

const POLL_MS = 8;
const POLLS_BEFORE_REPEAT = 45;
const POLLS_BETWEEN_REPEATS = 12;

/** The part of `window` that gamepads need. */
export interface GamepadHost {
  readonly navigator: Pick<Navigator, 'getGamepads'>;
  readonly document: Pick<Document, 'hasFocus'>;
  addEventListener(type: 'gamepadconnected' | 'gamepaddisconnected', listener: () => void): void;
}

export interface GamepadOptions {
  readonly enabled: boolean;
  /** The share of a stick's travel that counts for nothing. */
  readonly deadZone: number;
}

/** Every connected gamepad, each by itself and all as one. Gamepads have no events for presses, so they are polled, but only while there is one. */
export class Gamepads {
  /** Unlike keys, pads reach every window that can be seen, whichever has the focus. */
  isAway = false;
  private options: GamepadOptions = { enabled: true, deadZone: 0.25 };
  /** By the browser's index. */
  private readonly pads = new Map<number, Pad>();
  /** For each pad, how long each of its buttons has been down. */
  private readonly pollsHeld = new Map<number, Map<number, number>>();
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly host: GamepadHost,
    private readonly listener: Pick<PressListener, 'press' | 'release'>,
    private readonly sticks: Record<'left' | 'right', Vector>,
    onPlug: (connected: boolean) => void,
  ) {
    for (const type of ['gamepadconnected', 'gamepaddisconnected'] as const) {
      host.addEventListener(type, () => {
        if (!this.options.enabled) return;
        this.poll();
        onPlug(type === 'gamepadconnected');
      });
    }
  }

  configure(options: GamepadOptions): void {
    const isSwitched = options.enabled !== this.options.enabled;
    this.options = options;
    if (isSwitched) this.poll();
  }

  /** Buttons that are down now do not repeat on the next screen. */
  forgetHeldButtons(): void {
    for (const held of this.pollsHeld.values()) for (const button of held.keys()) held.set(button, -Infinity);
  }

  has(index: number): boolean {
    return this.pads.has(index);
  }

  sticksOf(index: number): Record<'left' | 'right', Vector> {
    const pad = this.isHeeded ? this.pads.get(index) : undefined;
    return { left: pad?.leftStick ?? ZERO, right: pad?.rightStick ?? ZERO };
  }

  /** A stick that has worn off centre must not fight the device that the player has turned to. */
  giveWayTo(device: 'keys' | 'mouse'): void {
    for (const pad of this.pads.values()) {
      if (device === 'keys') pad.parkSticks();
      else pad.parkLooseSticks();
    }
    this.mergeSticks();
  }

  private get isHeeded(): boolean {
    return !this.isAway && this.host.document.hasFocus();
  }

  private poll(): void {
    this.readPads();
    if (this.pads.size > 0) {
      this.timer ??= setInterval(() => this.poll(), POLL_MS);
    } else {
      clearInterval(this.timer);
      this.timer = undefined;
    }
    this.mergeSticks();
    for (const index of new Set([...this.pollsHeld.keys(), ...this.pads.keys()])) this.report(index);
  }

  private readPads(): void {
    const { enabled, deadZone } = this.options;
    const gamepads = enabled ? this.host.navigator.getGamepads() : [];
    for (const index of this.pads.keys()) if (gamepads[index]?.connected !== true) this.pads.delete(index);
    gamepads.forEach((gamepad, index) => {
      if (gamepad?.connected !== true) return;
      const pad = this.pads.get(index) ?? new Pad(gamepad);
      this.pads.set(index, pad);
      pad.read(gamepad, deadZone);
    });
  }

  private mergeSticks(): void {
    const pads = this.pads.size > 0 && this.isHeeded ? [...this.pads.values()] : [];
    this.sticks.left = strongest(pads.map((pad) => pad.leftStick));
    this.sticks.right = strongest(pads.map((pad) => pad.rightStick));
  }

  private report(pad: number): void {
    const down = new Set(this.pads.get(pad)?.down);
    const held = this.pollsHeld.get(pad) ?? new Map<number, number>();
    this.pollsHeld.set(pad, held);
    for (const button of held.keys()) {
      if (down.has(button)) continue;
      held.delete(button);
      this.listener.release(padCode(button), pad);
    }

    for (const button of down) {
      // What went down for another program stays unheard until it is let go.
      const polls = this.isHeeded ? (held.get(button) ?? -1) + 1 : -Infinity;
      held.set(button, polls);
      const repeat = polls >= POLLS_BEFORE_REPEAT && polls % POLLS_BETWEEN_REPEATS === 0;
      if (polls === 0 || repeat) this.listener.press({ code: padCode(button), repeat, typing: false, pad });
    }
  }
}

function strongest(tilts: readonly Vector[]): Vector {
  return tilts.reduce((most, tilt) => (length(tilt) > length(most) ? tilt : most), ZERO);
}
