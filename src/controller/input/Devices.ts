import type { Device } from './Bindings';
import { ButtonBoard } from './ButtonBoard';
import { padButtonOf } from './codes';
import { Gamepads } from './Gamepads';
import { Keyboard } from './Keyboard';
import { KeyLabels } from './KeyLabels';
import { Mouse } from './Mouse';
import type { Press, PressListener } from './PressListener';

export interface DeviceHandlers {
  /** First refusal of every press. What it does not use goes to the game. */
  press(press: Press): boolean;
  gamepadPlugged(connected: boolean): void;
  deviceChanged(): void;
}

/** The keyboard, the mouse and the gamepads, gathered into one stream of presses. */
export class Devices implements PressListener {
  readonly board = new ButtonBoard();
  readonly labels = new KeyLabels();
  readonly mouse: Mouse;
  handlers: DeviceHandlers | null = null;
  private readonly keyboard: Keyboard;
  private readonly gamepads: Gamepads;
  private device: Device = 'keyboard';

  constructor(window: Window) {
    this.keyboard = new Keyboard(window, this);
    this.mouse = new Mouse(window, this);
    this.gamepads = new Gamepads(window, this, this.board.sticks, (connected) => {
      if (!connected) this.use('keyboard');
      this.handlers?.gamepadPlugged(connected);
    });
  }

  /** Whose names the hints should show. */
  get lastUsed(): Device {
    return this.device;
  }

  press(press: Press): boolean {
    this.use(padButtonOf(press.code) === null ? 'keyboard' : 'gamepad');
    if (this.handlers?.press(press) === true) return true;
    if (!press.repeat) this.board.press(press.code);
    return false;
  }

  release(code: string): void {
    this.board.release(code);
  }

  /** Whatever is down now does nothing more until it is pressed afresh. */
  releaseAll(): void {
    this.board.releaseAll();
    this.keyboard.forgetHeldKeys();
    this.gamepads.forgetHeldButtons();
  }

  private use(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.handlers?.deviceChanged();
  }
}
