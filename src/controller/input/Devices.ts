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
  readonly buttons = new ButtonState();
  readonly labels = new KeyLabels();
  readonly mouse: Mouse;
  handlers: DeviceHandlers | null = null;
  private readonly keyboard: Keyboard;
  private readonly gamepads: Gamepads;
  private device: Device = 'keyboard';

  constructor(private readonly window: Window) {
    this.keyboard = new Keyboard(window, this);
    this.mouse = new Mouse(window, this, (use) => {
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
    if (!press.repeat) this.use(isPad ? 'gamepad' : 'keyboard');
    if (!press.repeat && !isPad && !press.code.startsWith('Mouse')) this.gamepads.giveWayTo('keys');
    if (this.handlers?.press(press) === true) return true;
    if (!press.repeat) this.buttons.press(press.code);
    return this.handlers?.keepsFromBrowser(press) === true;
  }

  release(code: string): void {
    this.buttons.release(code);
  }

  /** Whatever is down now does nothing more until it is pressed afresh. */
  releaseAll(): void {
    this.buttons.releaseAll();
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
