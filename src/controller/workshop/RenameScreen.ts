import { labelOf } from '../../model/records/levelPack';
import type { Labels } from '../../model/workshop/EditedDocument';
import { formScene, type TextRow } from '../../view/screens/workshop/formScene';
import { INKS } from '../../view/theme';
import type { Screen } from '../screens/Screen';
import type { ScreenContext } from '../screens/ScreenContext';

/** The name and the author that a level has on the shelf, and in its pack. */
export class RenameScreen implements Screen {
  readonly name = 'rename-level';
  private labels: Labels;

  constructor(
    private readonly context: ScreenContext,
    { name, author }: Labels,
    private readonly done: (labels: Labels) => void,
  ) {
    this.labels = { name, author };
  }

  open(): void {
    const { frame, hints } = this.context;
    const row = (label: string, field: keyof Labels): TextRow => ({
      label,
      value: this.labels[field],
      onEdit: (text) => {
        this.labels = { ...this.labels, [field]: labelOf(text) };
        frame.screen.refresh();
      },
    });
    frame.screen.show(() =>
      formScene({
        title: 'Rename',
        accent: INKS.gold,
        fields: [],
        texts: [row('Name', 'name'), row('Author', 'author')],
        hints: hints.forMenu('Done', 'Done'),
        done: () => this.back(),
      }),
    );
  }

  back(): void {
    this.done(this.labels);
  }
}
