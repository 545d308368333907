import { WorkQueue } from '../../model/records/WorkQueue';
import { limitName } from '../../model/records/names';
import { MAX_PROFILES, type ProfileEntry } from '../../model/records/Profile';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import type { Action } from '../../view/screens/parts';
import { profilesScene } from '../../view/screens/profilesScene';
import { INKS } from '../../view/theme';
import type { Scene } from '../../view/widgets/WidgetLayer';
import type { Hints } from '../input/Hints';
import type { Dialogs } from '../services/Dialogs';
import type { Notices } from '../services/Notices';
import type { Records } from '../services/Records';
import type { Screen } from './Screen';
import type { ScreenStack } from './ScreenStack';

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly screens: Pick<ScreenStack, 'unlessLeft'>;
  readonly dialogs: Pick<Dialogs, 'ask'>;
  readonly notices: Pick<Notices, 'post'>;
  readonly records: Records;
}

/** A name that is being typed. `use` gives why it would not do, or null. */
interface Form {
  readonly title: string;
  readonly use: (name: string) => Promise<string | null>;
  value: string;
  problem: string | null;
}

/** Who is playing: add, switch, rename and delete profiles, and back them all up. */
export class ProfilesScreen implements Screen {
  readonly name = 'profiles';
  private form: Form | null = null;
  private readonly changes = new WorkQueue();

  constructor(
    private readonly deps: Dependencies,
    private readonly exit: () => void,
  ) {}

  open(): void {
    this.deps.frame.screen.show(() => this.compose());
  }

  back(): void {
    if (this.form === null) this.leave();
    else this.showForm(null);
  }

  /** Not while who is playing may yet change: a run would begin as one player and be saved as another. */
  private leave(): void {
    if (this.changes.isBusy) void this.deps.screens.unlessLeft(this.changes.settled, () => this.leave());
    else this.exit();
  }

  private compose(): Scene {
    const { records, hints } = this.deps;
    const { profiles, profile } = records;
    const { form } = this;
    const commands: Action[] = [
      [
        'Rename',
        () =>
          this.askName('Rename the profile', profile.name, (name) => records.renameProfile(profile.id, name)),
      ],
    ];
    if (profiles.length < MAX_PROFILES)
      commands.unshift([
        'Add Profile',
        () => this.askName('Name the new profile', '', (name) => records.addProfile(name)),
      ]);
    if (profiles.length > 1) commands.push(['Delete', () => this.askToDelete(profile)]);

    return profilesScene({
      profiles,
      playing: profile,
      commands,
      form: form && {
        ...form,
        onEdit: (typed) => this.edit(form, typed),
        onConfirm: () => void this.confirm(form),
        onCancel: () => this.showForm(null),
      },
      hints: form === null ? hints.forMenu('Select', 'Back') : hints.forNameEntry(),
      actions: [
        ['Main Menu', () => this.leave()],
        ['Back Up', () => void records.backUp()],
        ['Restore', () => void this.changes.add(() => records.restore())],
      ],
      onChoose: (id) => {
        this.form = null;
        void this.changes.add(() => records.switchProfile(id));
      },
    });
  }

  private askName(title: string, value: string, use: Form['use']): void {
    this.showForm({ title, use, value, problem: null });
  }

  /** Opened afresh, so that the focus goes to the field, or back to the list. */
  private showForm(form: Form | null): void {
    this.form = form;
    this.open();
  }

  private edit(form: Form, typed: string): void {
    form.value = limitName(typed);
    this.deps.audio.play({ effect: SHELL_SOUNDS.type });
    this.deps.frame.screen.refresh();
  }

  private async confirm(form: Form): Promise<void> {
    form.problem = await this.changes.add(() => form.use(form.value));
    if (form.problem === null) this.form = null;
    this.deps.audio.play({ effect: form.problem === null ? SHELL_SOUNDS.confirm : SHELL_SOUNDS.refuse });
    this.deps.frame.screen.refresh();
  }

  private askToDelete({ id, name }: ProfileEntry): void {
    const { records, dialogs, notices } = this.deps;
    const remove = async (): Promise<void> => {
      const problem = await this.changes.add(() => records.deleteProfile(id));
      if (problem !== null) notices.post({ subject: 'profile', tone: 'problem', text: problem });
    };
    dialogs.ask({
      title: 'Delete this profile?',
      text: `${name}'s progress, saves and controls go with it. Scores stay in the top tens.`,
      accent: INKS.gold,
      actions: [
        ['Cancel', () => {}],
        ['Delete', () => void remove()],
      ],
    });
  }
}
