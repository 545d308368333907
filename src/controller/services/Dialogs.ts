import type { GameFrame } from '../../view/GameFrame';
import { dialogScene, type Dialog } from '../../view/screens/dialogScene';
import type { Action } from '../../view/screens/parts';
import type { Devices } from '../input/Devices';
import type { Press } from '../input/PressListener';

export interface OpenDialog extends Dialog {
  /** Sees each press before anything else does. True keeps it. */
  capture?(press: Press): boolean;
}

/** Questions and short menus. One may open over another, as a question does over the pause menu. */
export class Dialogs {
  private stack: OpenDialog[] = [];

  constructor(
    private readonly frame: GameFrame,
    private readonly devices: Pick<Devices, 'releaseAll'>,
  ) {}

  get top(): OpenDialog | undefined {
    return this.stack.at(-1);
  }

  get isOpen(): boolean {
    return this.stack.length > 0;
  }

  /** It stays until `close`, or until the screen changes. Esc chooses its first action. */
  openMenu(menu: OpenDialog): void {
    this.setStack([...this.stack, menu]);
  }

  /** Any answer closes it, and Esc gives the first. Asked again before it is answered, it is not doubled. */
  ask(question: Dialog): void {
    const closing = ([label, answer]: Action): Action => [
      label,
      () => {
        this.close();
        answer();
      },
    ];
    const [first, ...rest] = question.actions;
    const others = this.stack.filter(({ title }) => title !== question.title);
    this.setStack([...others, { ...question, actions: [closing(first), ...rest.map(closing)] }]);
  }

  cancel(): void {
    this.stack.at(-1)?.actions[0][1]();
  }

  has(dialog: Dialog): boolean {
    return this.stack.includes(dialog);
  }

  /** Without one named, the topmost. */
  close(dialog = this.stack.at(-1)): void {
    if (dialog !== undefined && this.has(dialog))
      this.setStack(this.stack.filter((other) => other !== dialog));
  }

  refresh(): void {
    this.frame.dialog.refresh();
  }

  closeAll(): void {
    this.setStack([]);
  }

  private setStack(stack: Dialog[]): void {
    const top = stack.at(-1);
    this.stack = stack;
    this.devices.releaseAll();
    if (top === undefined) this.frame.closeDialog();
    else this.frame.openDialog(() => dialogScene(top, this.frame.visibleStage));
  }
}
