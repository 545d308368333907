import type { LevelSource } from '../../../../model/core/levels/LevelReader';
import type { RouteDocument } from '../../../../model/taxi/editor/RouteDocument';
import { SettingsForm } from '../../../../model/taxi/editor/SettingsForm';
import { settingsScene } from '../../../../view/taxi/editor/settingsScene';
import type { Scene } from '../../../../view/widgets/WidgetLayer';
import type { Screen } from '../../../screens/Screen';
import type { ScreenContext } from '../../../screens/ScreenContext';

/** The route editor's form of settings. What is entered reaches the route at once, so no way out of it loses any. */
export class SettingsScreen implements Screen {
  readonly name = 'route-settings';
  private readonly form: SettingsForm;

  constructor(
    private readonly context: ScreenContext,
    private readonly document: RouteDocument,
    private readonly editor: Required<Pick<Screen, 'takeFile' | 'confirmLeaving'>>,
    readonly back: () => void,
  ) {
    this.form = new SettingsForm(document);
  }

  open(): void {
    this.context.frame.screen.show(() => this.compose());
  }

  takeFile(source: LevelSource): boolean {
    this.back();
    return this.editor.takeFile(source);
  }

  confirmLeaving(leave: () => void): void {
    this.back();
    this.editor.confirmLeaving(leave);
  }

  private compose(): Scene {
    const { context, form } = this;
    return settingsScene({
      values: form.values,
      forecast: this.document.survey.forecast,
      hints: context.hints.forMenu('Select', 'Done'),
      report: {
        set: (key, value) => this.change(() => form.set(key, value)),
        write: (key, text) => this.change(() => form.write(key, text)),
        nextScenery: () => this.change(() => form.nextScenery()),
      },
      done: this.back,
    });
  }

  private change(act: () => void): void {
    act();
    this.context.frame.screen.refresh();
  }
}
