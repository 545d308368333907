import { PAD } from '../../src/controller/input/codes';
import type { App } from './App';

/** A gamepad at the browser's Gamepad API, since a test has no way to plug in a real one. Needs a stopped clock. */
export class FakeGamepad {
  private constructor(private readonly app: App) {}

  static async plugInto(app: App) {
    await app.page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      const pad = { connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
      navigator.getGamepads = () => [pad as any];
      dispatchEvent(new Event('gamepadconnected'));
    });
    return new FakeGamepad(app);
  }

  async set(button: keyof typeof PAD, pressed: boolean) {
    await this.app.page.evaluate(
      ({ index, pressed }) => Object.assign(navigator.getGamepads()[0]!.buttons[index]!, { pressed }),
      { index: PAD[button], pressed },
    );
    await this.app.run(0.04);
  }

  async tap(...buttons: (keyof typeof PAD)[]) {
    for (const button of buttons) {
      await this.set(button, true);
      await this.set(button, false);
    }
  }

  async tilt(axes: number[]) {
    await this.app.page.evaluate((axes) => Object.assign(navigator.getGamepads()[0]!, { axes }), axes);
  }

  async unplug() {
    await this.app.page.evaluate(() => {
      navigator.getGamepads = () => [];
      dispatchEvent(new Event('gamepaddisconnected'));
    });
  }
}
