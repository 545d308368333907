import type { GameFrame } from '../../view/GameFrame';
import type { Dialogs } from '../services/Dialogs';
import type { GameLoop } from '../services/GameLoop';
import type { Screen } from './Screen';

interface Dependencies {
  readonly frame: Pick<GameFrame, 'beginScreen' | 'notices'>;
  readonly loop: Pick<GameLoop, 'stop'>;
  readonly dialogs: Pick<Dialogs, 'closeAll'>;
}

/** The open screen, and under it those that the player will come back to, as to an editor after a trial. */
export class ScreenStack {
  private screens: readonly Screen[] = [];
  private isOpening = false;

  constructor(private readonly deps: Dependencies) {}

  get top(): Screen | undefined {
    return this.screens.at(-1);
  }

  get canGoBack(): boolean {
    return this.screens.length > 1;
  }

  /** The top screen threw as it opened. */
  get hasFailedToOpen(): boolean {
    return this.isOpening;
  }

  private get kept(): readonly Screen[] {
    return this.screens.slice(0, -1);
  }

  push(screen: Screen): void {
    this.show([...this.screens, screen]);
  }

  pop(): void {
    this.show(this.kept);
  }

  replace(screen: Screen): void {
    this.show([...this.kept, screen]);
  }

  /** A kept screen with unsaved work is asked first. */
  reset(screen: Screen): void {
    confirmLeaving(this.kept, () => this.show([screen]));
  }

  /** For what does not come from the open screen: calls `leave` once its run is saved, and no work would be lost. */
  askToLeave(leave: () => void): void {
    this.top?.pause?.();
    confirmLeaving(this.screens, leave);
  }

  /** Waits for the disk, and then goes on with what came, unless the player has meanwhile gone to another screen. */
  async unlessLeft<Result>(work: Promise<Result>, goOn: (result: Result) => void): Promise<void> {
    const asker = this.top;
    const result = await work;
    if (this.top === asker) goOn(result);
  }

  /** Once the player has let their work go, so that they are not asked twice. */
  dropKept(): void {
    this.screens = this.screens.slice(-1);
  }

  private show(screens: readonly Screen[]): void {
    const { loop, dialogs, frame } = this.deps;
    const screen = screens.at(-1);
    if (screen === undefined) return;
    this.screens = screens;
    loop.stop();
    dialogs.closeAll();
    frame.beginScreen(screen.name);
    this.isOpening = true;
    screen.open();
    this.isOpening = false;
    // Each screen has its own place for them.
    frame.notices.refresh();
  }
}

function confirmLeaving(screens: readonly Screen[], leave: () => void): void {
  const owner = screens.find((screen) => screen.confirmLeaving !== undefined);
  if (owner === undefined) leave();
  else owner.confirmLeaving?.(leave);
}
