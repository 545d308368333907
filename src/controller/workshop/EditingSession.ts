import { WorkQueue } from '../../model/records/WorkQueue';
import type { EditedDocument, Labels } from '../../model/workshop/EditedDocument';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { Press } from '../input/PressListener';
import type { ScreenContext } from '../screens/ScreenContext';
import type { Desk, Revision } from './Desk';

/** A crash loses no more work than this. */
const DRAFT_DELAY_MS = 2000;

/** Those that open a dialog, and so must not repeat while their keys are held. */
const ASKING_SHORTCUTS = ['s', 'S', 'o'];

/** How an editor speaks of its level. */
export interface Wording {
  /** Such as "Map". */
  readonly noun: string;
  readonly accent: string;
}

/** By the letter that is pressed with Ctrl or Cmd: a capital for Shift too. */
export type Shortcuts = Readonly<Record<string, () => void>>;

/** What every editor does with its document: undo, Save, Save As, a draft in case of a crash, and asking before work is lost. */
export class EditingSession<Document extends EditedDocument<unknown>> {
  private savedLabels: Labels;
  private draftTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly saves = new WorkQueue();
  private readonly drafts = new WorkQueue();

  constructor(
    private readonly context: ScreenContext,
    readonly desk: Desk,
    readonly document: Document,
    private readonly wording: Wording,
  ) {
    this.savedLabels = document.labels;
    if (desk.isDraft) document.markSaved(null);
    document.onChange = () => (this.draftTimer ??= setTimeout(() => this.updateDraft(), DRAFT_DELAY_MS));
  }

  /** Acts on Ctrl with S, Shift+S, or one of the editor's own letters. True if the press was one of them. */
  takeShortcut({ shortcut = '', repeat }: Press, own: Shortcuts): boolean {
    const shortcuts: Shortcuts = { s: () => void this.save(), S: () => void this.saveAs(), ...own };
    const command = Object.hasOwn(shortcuts, shortcut) ? shortcuts[shortcut] : undefined;
    if (!(repeat && ASKING_SHORTCUTS.includes(shortcut))) command?.();
    return command !== undefined;
  }

  /** Call the change through this, so that it is heard and shown. */
  change(act: () => void): void {
    const before = this.document.state;
    act();
    if (this.document.state !== before) this.context.audio.play({ effect: SHELL_SOUNDS.type });
    this.context.frame.screen.refresh();
  }

  travel(way: 'undo' | 'redo'): void {
    const { document } = this;
    if (way === 'undo' ? document.canUndo : document.canRedo) this.change(() => document[way]());
    else this.context.audio.play({ effect: SHELL_SOUNDS.refuse });
  }

  save(): Promise<boolean> {
    return this.saves.add(() => this.saveBy((revision) => this.desk.save(revision)));
  }

  saveAs(): Promise<boolean> {
    return this.saves.add(() => this.saveBy((revision) => this.desk.saveAs(revision)));
  }

  /** A Save that is under way is waited for, since it decides whether there is anything to ask. */
  confirmLeaving(leave: () => void): void {
    const { screens, dialogs } = this.context;
    if (this.saves.isBusy)
      return void screens.unlessLeft(this.saves.settled, () => this.confirmLeaving(leave));

    const { noun, accent } = this.wording;
    const leaveNoDraft = (): void => void screens.unlessLeft(this.dropDraft(), leave);
    if (!this.document.hasUnsavedWork) return this.draftTimer === undefined ? leave() : leaveNoDraft();
    dialogs.ask({
      title: `Save your ${noun.toLowerCase()}?`,
      text: `${this.desk.title} has changes that are not saved.`,
      accent,
      actions: [
        ['Cancel', () => {}],
        [`Save ${noun}`, () => void screens.unlessLeft(this.save(), (isSaved) => isSaved && leave())],
        ['Discard Changes', leaveNoDraft],
      ],
    });
  }

  /** In place of a trial, for a level that has a mistake. */
  refuseTrial(cause: string): void {
    this.context.dialogs.ask({
      title: 'Not playable yet',
      text: `The check says: ${cause}`,
      accent: this.wording.accent,
      actions: [['Keep Editing', () => {}]],
    });
  }

  /** A level keeps the name that it has on the shelf until its own is changed. */
  private get revision(): Revision {
    const { name, author } = this.document.labels;
    return {
      ...this.document.toFiles(this.desk.pack),
      ...(name !== this.savedLabels.name && { name }),
      ...(author !== this.savedLabels.author && { author }),
    };
  }

  private async saveBy(save: (revision: Revision) => Promise<boolean>): Promise<boolean> {
    const { context, document } = this;
    const { state, labels } = document;
    const isSaved = await save(this.revision);
    if (isSaved) {
      document.markSaved(state);
      this.savedLabels = labels;
      if (!document.hasUnsavedWork) await this.dropDraft();
      context.audio.play({ effect: SHELL_SOUNDS.confirm });
    }
    context.frame.screen.refresh();
    return isSaved;
  }

  private updateDraft(): void {
    this.draftTimer = undefined;
    if (!this.document.hasUnsavedWork) return void this.dropDraft();
    const { revision } = this;
    void this.drafts.add(() => this.desk.keepDraft(revision));
  }

  private dropDraft(): Promise<void> {
    clearTimeout(this.draftTimer);
    this.draftTimer = undefined;
    return this.drafts.add(() => this.desk.dropDraft());
  }
}
