import type { Device } from './Bindings';
import { ButtonState } from './ButtonState';
import { padButtonOf, reservedUseOf } from './codes';
import { Gamepads, type GamepadOptions } from './Gamepads';
import { Keyboard } from './Keyboard';
import { KeyLabels, type KeyboardLayoutSource } from './KeyLabels';
import { Mouse } from './Mouse';
import type { Press, PressListener } from './PressListener';

export interface DeviceHandlers {
  /** First refusal of every press. What it does not use goes to the game. */
  press(press: Press): boolean;
  /** For a press that has gone to the game: true if the browser must not act on it too. */
  keepsFromBrowser(press: Press): boolean;
  gamepadPlugged(connected: boolean): void;
  /** Another device is in use, or the keyboard has another layout. */
  labelsChanged(): void;
}

/** The keyboard, the mouse and the gamepads, gathered into one stream of presses. */
export class Devices implements PressListener {
  /** Of every device at once, for one player. */
  readonly buttons = new ButtonState();
  /** Two are playing, so no device gives way to another. */
  isShared = false;
  readonly labels = new KeyLabels();
  readonly mouse: Mouse;
  handlers: DeviceHandlers | null = null;
  private readonly keyboard: Keyboard;
  private readonly gamepads: Gamepads;
  /** Each pad's own, by its index, and under `undefined` those of the keyboard and mouse. */
  private readonly apart = new Map<number | undefined, ButtonState>();
  private device: Device = 'keyboard';

  constructor(private readonly window: Window) {
    this.keyboard = new Keyboard(window, this);
    this.mouse = new Mouse(window, this, (use) => {
      if (this.isShared) return;
      this.gamepads.giveWayTo('mouse');
      if (use === 'click') this.use('keyboard');
    });
    this.gamepads = new Gamepads(window, this, this.buttons.sticks, (connected) => {
      if (!connected) this.use('keyboard');
      this.handlers?.gamepadPlugged(connected);
    });
  }

  /** Whose names the hints should show. */
  get lastUsed(): Device {
    return this.device;
  }

  /** The window has lost the focus, or has it again. */
  set isAway(isAway: boolean) {
    this.gamepads.isAway = isAway;
    if (isAway) this.releaseAll();
  }

  configureGamepads(options: GamepadOptions): void {
    this.gamepads.configure(options);
  }

  /** What a key is kept for on this system, if a game may not have it. */
  reservedUseOf(code: string): string | null {
    return reservedUseOf(code, this.window.navigator.platform.startsWith('Mac'));
  }

  press(press: Press): boolean {
    const isPad = padButtonOf(press.code) !== null;
    if (!press.repeat && !this.isShared) {
      this.use(isPad ? 'gamepad' : 'keyboard');
      if (!isPad && !press.code.startsWith('Mouse')) this.gamepads.giveWayTo('keys');
    }
    if (this.handlers?.press(press) === true) return true;
    if (!press.repeat) for (const state of [this.buttons, this.buttonsOf(press.pad)]) state.press(press.code);
    return this.handlers?.keepsFromBrowser(press) === true;
  }

  release(code: string, pad?: number): void {
    this.buttonsOf(pad).release(code);
    if (![...this.apart.values()].some((state) => state.isHeld(code))) this.buttons.release(code);
  }

  /** One pad alone, as it is now; or, with none named, the keyboard and mouse. */
  buttonsOf(pad?: number): ButtonState {
    const state = this.apart.get(pad) ?? new ButtonState();
    this.apart.set(pad, state);
    if (pad !== undefined) Object.assign(state.sticks, this.gamepads.sticksOf(pad));
    return state;
  }

  hasPad(index: number): boolean {
    return this.gamepads.has(index);
  }

  endTick(): void {
    for (const state of [this.buttons, ...this.apart.values()]) state.endTick();
  }

  /** Whatever is down now does nothing more until it is pressed afresh. */
  releaseAll(): void {
    for (const state of [this.buttons, ...this.apart.values()]) state.releaseAll();
    this.keyboard.forgetHeldKeys();
    this.gamepads.forgetHeldButtons();
  }

  async learnLayout(): Promise<void> {
    if (await this.labels.learnLayout(this.window.navigator as KeyboardLayoutSource))
      this.handlers?.labelsChanged();
  }

  private use(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.handlers?.labelsChanged();
  }
}
