import type { GameFrame } from '../view/GameFrame';
import { dialogScene, type Dialog } from '../view/screens/dialogScene';
import type { Action } from '../view/screens/parts';
import type { Devices } from './input/Devices';

/** One question or short menu at a time. Any answer closes it, and Esc gives the first. */
export class Dialogs {
  private firstAnswer: (() => void) | null = null;

  constructor(
    private readonly frame: GameFrame,
    private readonly devices: Devices,
  ) {}

  get isOpen(): boolean {
    return this.firstAnswer !== null;
  }

  open(dialog: Dialog): void {
    const closing = ([label, answer]: Action): Action => [
      label,
      () => {
        this.close();
        answer();
      },
    ];
    const [first, ...rest] = dialog.actions;
    const actions = [closing(first), ...rest.map(closing)] as const;
    this.firstAnswer = actions[0][1];
    this.devices.releaseAll();
    this.frame.openDialog(() => dialogScene({ ...dialog, actions }, this.frame.visibleStage));
  }

  cancel(): void {
    this.firstAnswer?.();
  }

  close(): void {
    this.firstAnswer = null;
    this.devices.releaseAll();
    this.frame.closeDialog();
  }
}
