import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import path from 'node:path';
import { dropFrames, muteAudio } from './economies';

export const ROOT = path.resolve(import.meta.dirname, '../..');

/** Every frame of a shorter wait is drawn, and of a longer one the last tenth of a second. */
const LONG_WAIT_SECONDS = 1;

const SWITCHES = [
  // A test sees the same pixels on a Retina or scaled display, unless it asks for a scale of its own.
  '--force-device-scale-factor=1',
  // Xvfb has no graphics card, and looking for one slows every launch.
  ...(process.platform === 'linux' ? ['--disable-gpu'] : []),
];

export function electronBinary() {
  const binary = process.env.PENTACADE_ELECTRON;
  if (!binary) throw new Error('Run the e2e tests with `npm run test:e2e`, which finds Electron.');
  return binary;
}

/** The real app in a real window, handled as a player would. */
export class App {
  readonly errors: string[] = [];

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
  }

  static async launch(dataDir: string, args: string[]) {
    const electron = await _electron.launch({
      executablePath: electronBinary(),
      args: [ROOT, ...SWITCHES, '--data-dir', dataDir, ...args],
    });
    const app = new App(electron, await electron.firstWindow());
    await app.waitForGames();
    await app.page.evaluate(muteAudio);
    return app;
  }

  get keyboard() {
    return this.page.keyboard;
  }

  get body() {
    return this.page.locator('body');
  }

  get rows() {
    return this.page.getByRole('table').getByRole('row');
  }

  get alert() {
    return this.page.getByRole('alert');
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  dialog(name: string) {
    return this.page.getByRole('dialog', { name });
  }

  async press(...buttons: string[]) {
    for (const name of buttons) await this.button(name).click();
  }

  async chooseGame(title: string) {
    await this.page.getByRole('radio', { name: title }).check();
  }

  async expectScreen(name: string) {
    await expect(this.body).toHaveAttribute('data-screen', name);
  }

  async score() {
    return Number(await this.page.getByTestId('score').textContent());
  }

  /** From here on, time passes in the page only through `run`. */
  async stopClock() {
    await this.page.clock.install({ time: new Date('2030-01-01T12:00:00') });
    await this.page.clock.pauseAt(new Date('2030-01-01T13:00:00'));
    await this.page.addInitScript(muteAudio);
  }

  /** The page starts again at the Main Menu. */
  async reload() {
    await this.page.reload();
    await this.waitForGames();
  }

  /** A locator would look only twice a second, and meanwhile the menu's demo would start. */
  private async waitForGames() {
    const hasLoaded = () => document.querySelector('body[data-screen]:not([aria-busy])') !== null;
    await this.page.waitForFunction(hasLoaded, undefined, { polling: 20, timeout: 60_000 });
  }

  /** Stands in for the player's answer to the system's Open and Save dialogs. */
  async answerDialogsWith(file: string) {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, file);
  }

  async drop(file: string) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    }
  }

  async run(seconds: number) {
    if (seconds >= LONG_WAIT_SECONDS) await this.page.evaluate(dropFrames, seconds * 1000 - 100);
    await this.page.clock.runFor(Math.round(seconds * 1000));
  }

  async hold(key: string, seconds: number) {
    await this.keyboard.down(key);
    await this.run(seconds);
    await this.keyboard.up(key);
  }

  /** Lets time pass until the screen opens, for at most `seconds`. */
  async runUntilScreen(name: string, seconds: number, step = 1) {
    for (let passed = 0; passed < seconds; passed += step) {
      if ((await this.body.getAttribute('data-screen')) === name) break;
      await this.run(step);
    }
    await this.expectScreen(name);
  }

  /** Up to 1000 by 640 fits on a 1024x768 screen. Windows and macOS do not let a window outgrow its screen. */
  async resize(width: number, height: number) {
    await this.electron.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]!.setContentSize(size.width, size.height),
      { width, height },
    );
    await expect.poll(() => this.page.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
  }

  /** Closes the window as its close button does, and waits for the process to end. */
  async close() {
    if (this.page.isClosed()) return;
    const ended = this.electron.waitForEvent('close');
    await this.electron.evaluate(
      ({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0]!.close()),
    );
    await ended;
  }
}
