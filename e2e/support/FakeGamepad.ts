import { PAD } from '../../src/controller/input/codes';
import type { App } from './App';

/** A gamepad at the browser's Gamepad API, since a test has no way to plug in a real one. Needs a stopped clock. */
export class FakeGamepad {
  private constructor(
    private readonly app: App,
    private readonly index: number,
  ) {}

  static async plugInto(app: App) {
    const index = await app.page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      const pad = { connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
      const others = navigator.getGamepads().filter((other) => other !== null);
      navigator.getGamepads = () => [...others, pad as any];
      dispatchEvent(new Event('gamepadconnected'));
      return others.length;
    });
    return new FakeGamepad(app, index);
  }

  async set(button: keyof typeof PAD, pressed: boolean) {
    await this.app.page.evaluate(
      ({ pad, index, pressed }) => Object.assign(navigator.getGamepads()[pad]!.buttons[index]!, { pressed }),
      { pad: this.index, index: PAD[button], pressed },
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
    await this.app.page.evaluate(({ pad, axes }) => Object.assign(navigator.getGamepads()[pad]!, { axes }), {
      pad: this.index,
      axes,
    });
  }

  async unplug() {
    await this.app.page.evaluate((pad) => {
      const left = navigator.getGamepads().with(pad, null);
      navigator.getGamepads = () => left;
      dispatchEvent(new Event('gamepaddisconnected'));
    }, this.index);
  }
}
