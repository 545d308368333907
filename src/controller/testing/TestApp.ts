import { counterRules } from '../../model/core/testing/counterRules';
import { createApp } from '../createApp';
import { GameLibrary } from '../services/GameLibrary';
import { FakeDesktop } from './FakeDesktop';
import { FakeFrame } from './FakeFrame';
import { ManualClock } from './ManualClock';

/** The counter with controls: it scores 1 a tick, and X is fatal. */
export const counter: any = {
  rules: counterRules,
  look: {
    id: 'counter',
    accent: '#ffffff',
    pitch: 'Count.',
    field: { width: 100, height: 100 },
    helpTopics: [{ title: 'Jump', text: 'Never press {jump}.', drawPicture() {} }],
    soundtrack: { cuesFor: () => [], ambienceOf: () => ({ music: null, loops: [] }) },
    createView: () => ({ advance() {}, draw() {} }),
  },
  actions: { jump: { label: 'Jump', keys: ['KeyX'] } },
  readInput: (controls) => ({ add: 1, ...(controls.pressed('jump') && { jump: true }) }),
};

export const listingOf = (game) => ({ rules: game.rules, look: game.look, load: async () => game });

const settle = () => new Promise((resolve) => setImmediate(resolve));

/** The whole controller, on stand-ins for the window, the frame, the sound and the main process. */
export class TestApp {
  readonly frame = new FakeFrame();
  readonly clock = new ManualClock();
  readonly window = Object.assign(new EventTarget(), {
    navigator: { platform: 'Linux x86_64', getGamepads: () => [] },
    document: { hasFocus: () => true },
    matchMedia: () => ({ matches: false }),
    requestAnimationFrame: (callback) => this.clock.requestAnimationFrame(callback),
    cancelAnimationFrame: () => this.clock.cancelAnimationFrame(),
  });
  private events: any;
  private latestInput: any;

  private constructor(readonly desktop: FakeDesktop) {}

  static async launch({
    game = counter,
    listings = [listingOf(game)],
    desktop = new FakeDesktop(),
    launch = {},
  }: any = {}) {
    const app = new TestApp(desktop);
    const library = new GameLibrary(listings);
    const audio = new Proxy({}, { get: () => () => {} });
    const platform: any = { window: app.window, frame: app.frame, desktop, audio, library };
    const { records } = desktop;
    app.events = await createApp(platform, { launch: { seed: 7, ...launch }, records, fullScreen: false });
    await library.load();
    return app;
  }

  /** A real game with no lobby and no picture, for `nextInput`. */
  static async launchToReadInput({ rules, actions, readInput }: any, desktop?: FakeDesktop) {
    const look = { ...counter.look, id: rules.id };
    const game = { rules, actions, look, readInput: (...args) => (app.latestInput = readInput(...args)) };
    const app = await TestApp.launch({ game, desktop });
    return app;
  }

  /** What the game makes of the controls as they are now. The first tick takes any taps that are over. */
  nextInput(ticks = 2) {
    this.run(ticks);
    return this.latestInput;
  }

  get screen() {
    return this.frame.screenName;
  }

  get text() {
    return this.frame.text;
  }

  get score() {
    return Number(this.frame.panel.scoreText);
  }

  /** Clicks each control in turn. */
  async press(...labels: string[]) {
    for (const label of labels) {
      const { element } = this.frame.control(label);
      element.checked = !element.checked;
      (element.onclick ?? element.onchange)();
      await settle();
    }
  }

  type(label: string, value: string) {
    const { element } = this.frame.control(label);
    element.value = value;
    element.oninput({});
  }

  confirm(label: string) {
    this.frame.control(label).widget.confirm!();
  }

  /** False if the browser is told not to act on it. */
  send(type: string, fields = {}) {
    return this.window.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));
  }

  key(type: 'keydown' | 'keyup', code: string) {
    return this.send(type, { code, key: code, repeat: false });
  }

  tap(code: string) {
    this.key('keydown', code);
    this.key('keyup', code);
  }

  hold(code: string, ticks: number) {
    this.key('keydown', code);
    this.run(ticks);
    this.key('keyup', code);
  }

  /** A fault in a frame goes to the window, as in a browser. */
  run(ticks: number) {
    try {
      for (let tick = 0; tick < ticks; tick++) this.clock.frameAfter(1000 / 60);
    } catch (error: any) {
      this.window.dispatchEvent(Object.assign(new Event('error'), { message: error.message }));
    }
  }

  /** Scores that many more in the counter, and then dies. */
  loseAfter(points: number) {
    this.run(points - 1);
    this.tap('KeyX');
    this.run(1);
  }

  async receive(message) {
    this.events.receive(message);
    await settle();
  }

  async openFile(name: string, bytes: Uint8Array) {
    const id = this.desktop.files.push(bytes) - 1;
    const files = [{ id, name, bytes: bytes.length }];
    await this.receive({ type: 'file-opened', offer: { folderName: 'folder', chosen: name, files } });
  }

  settle = settle;
}
