import type { LevelSource } from '../model/core/levels/LevelReader';
import type { DesktopMessage } from '../model/records/bridge';
import { sourceOf } from '../model/records/sourceOf';
import { SHELL_SOUNDS } from '../view/audio/shellSounds';
import type { KeyboardLayoutSource } from './input/KeyLabels';
import { routePress } from './input/routePress';
import type { Screen } from './screens/Screen';
import type { Shell } from './Shell';

/** Puts whatever comes from outside, from a device or from the window, through to the screen that is open. */
export class Switchboard {
  /** A screen that the player will come back to, as an editor is during a trial. Its unsaved work still counts. */
  waiting: Screen | null = null;
  private screen: Screen | null = null;
  private hidden = false;
  /** The player has just answered the question that held the window open. */
  private hasLeaveToClose = false;

  constructor(
    private readonly shell: Shell,
    private readonly openFile: (source: LevelSource) => void,
  ) {
    const { devices, frame, audio } = shell;
    devices.handlers = {
      press: (press) => this.screen !== null && routePress(press, this.screen, shell),
      gamepadPlugged: (connected) => this.onGamepadPlugged(connected),
      deviceChanged: () => frame.refresh(),
    };
    // After the control's own handler, so that a screen change's hush does not cut it.
    window.addEventListener('click', ({ target }) => {
      if (target instanceof HTMLButtonElement) audio.play({ effect: SHELL_SOUNDS.confirm });
    });
    void this.learnKeyboardLayout();
  }

  connect(screen: Screen): void {
    this.screen = screen;
    if (screen === this.waiting) this.waiting = null;
  }

  /** Calls `leave` once the open screen has saved its run, or has been given leave to drop its work. */
  leaveScreen(leave: () => void): void {
    this.askToLeave(() => {
      this.waiting = null;
      leave();
    });
  }

  receive(message: DesktopMessage): void {
    const { notices, preferences, frame, devices } = this.shell;
    switch (message.type) {
      case 'notice':
        return notices.post(message.notice);
      case 'away':
        devices.releaseAll();
        this.screen?.pause?.();
        return this.setHidden(this.hidden || message.hidden);
      case 'back':
        // The player may have switched layouts while they were away.
        void this.learnKeyboardLayout();
        return this.setHidden(false);
      case 'full-screen':
        preferences.fullScreen = message.on;
        return frame.refresh();
      case 'file-opened': {
        const source = sourceOf(message.offer, (id) => this.shell.desktop.readFile(id));
        if (this.screen?.takeFile?.(source) !== true) this.openFile(source);
        return;
      }
      case 'closing':
        return void this.answerClosing();
    }
  }

  private askToLeave(leave: () => void): void {
    this.screen?.pause?.();
    const owner = this.waiting ?? this.screen;
    if (owner?.confirmLeaving === undefined) leave();
    else owner.confirmLeaving(leave);
  }

  private setHidden(hidden: boolean): void {
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    if (hidden) this.shell.audio.hush();
    this.screen?.setHidden?.(hidden);
  }

  private onGamepadPlugged(connected: boolean): void {
    if (!connected) this.screen?.pause?.();
    const text = connected ? 'Gamepad connected.' : 'Gamepad disconnected.';
    this.shell.notices.post({ subject: 'gamepad', tone: 'news', text });
  }

  private async learnKeyboardLayout(): Promise<void> {
    const { devices, frame } = this.shell;
    if (await devices.labels.learnLayout(navigator as KeyboardLayoutSource)) frame.refresh();
  }

  /** The window may yet stay open, if the disk fails, so a waiting screen is not forgotten. */
  private async answerClosing(): Promise<void> {
    const { desktop, records } = this.shell;
    const mayClose = this.hasLeaveToClose || this.askToClose();
    this.hasLeaveToClose = false;

    await records.settled();
    if (mayClose) desktop.readyToClose();
    else desktop.stayOpen();
  }

  /** False if the screen has a question to ask first. A yes to that closes the window again. */
  private askToClose(): boolean {
    let isAsking = false;
    this.askToLeave(() => {
      this.hasLeaveToClose = true;
      if (isAsking) this.shell.desktop.quit();
    });
    isAsking = !this.hasLeaveToClose;
    return !isAsking;
  }
}
