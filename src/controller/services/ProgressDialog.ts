import type { Task } from '../../model/replay/rebuild';
import type { Dialog } from '../../view/screens/dialogScene';
import type { Dialogs } from './Dialogs';
import { workFor } from './workFor';

/** Work that ends within this shows no dialog. */
const UNNOTICED_MS = 250;

/** Between slices of this length the window is drawn, and hears Cancel. */
const SLICE_MS = 50;

/** Does long work a slice at a time, behind a progress bar. */
export class ProgressDialog {
  constructor(private readonly dialogs: Dialogs) {}

  /** Null if it was cancelled, or the screen changed meanwhile. */
  async run<Result>(
    wording: Pick<Dialog, 'title' | 'text' | 'accent'>,
    task: Task<Result>,
  ): Promise<Result | null> {
    const { dialogs } = this;
    let step = workFor(UNNOTICED_MS, task);
    if (step.done === true) return step.value;

    let share = step.value;
    const dialog: Dialog = {
      ...wording,
      progress: () => share,
      actions: [['Cancel', () => dialogs.close(dialog)]],
    };
    dialogs.openMenu(dialog);
    try {
      while (step.done !== true) {
        share = step.value;
        dialogs.refresh();
        await new Promise((resolve) => setTimeout(resolve));
        if (!dialogs.has(dialog)) return null;
        step = workFor(SLICE_MS, task);
      }
      return step.value;
    } finally {
      dialogs.close(dialog);
    }
  }
}
