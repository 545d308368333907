import type { LevelSource } from '../../../model/core/levels/LevelReader';
import { MapDetails } from '../../../model/ninja/editor/MapDetails';
import type { MapDocument } from '../../../model/ninja/editor/MapDocument';
import { ninjaMarquee } from '../../../view/ninja/marquee';
import { detailsScene } from '../../../view/ninja/screens/detailsScene';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';

/** The editor's form of size and settings. Every way out of it keeps what was entered, and none cuts the map unasked. */
export class DetailsScreen implements Screen {
  readonly name = 'map-details';
  private readonly details: MapDetails;

  constructor(
    private readonly context: ScreenContext,
    document: MapDocument,
    private readonly editor: Required<Pick<Screen, 'takeFile' | 'confirmLeaving'>>,
    private readonly toEditor: () => void,
  ) {
    this.details = new MapDetails(document);
  }

  open(): void {
    const { details, context } = this;
    const change = (act: () => void): void => {
      act();
      context.frame.screen.refresh();
    };
    context.frame.screen.show(() =>
      detailsScene({
        values: details.values,
        hints: context.hints.forMenu('Select', 'Done'),
        report: {
          set: (field, value) => change(() => details.set(field, value)),
          write: (field, text) => change(() => details.write(field, text)),
          toggleRace: () => change(() => details.toggleRace()),
          toggleSight: () => change(() => details.toggleSight()),
          nextSeason: () => change(() => details.nextSeason()),
        },
        done: () => this.back(),
      }),
    );
  }

  back(): void {
    const { loss, values } = this.details;
    if (loss === null) return this.finish();
    this.context.dialogs.ask({
      title: 'Cut part of it off?',
      text: `At ${values.width}×${values.height}, the map loses ${loss}.`,
      accent: ninjaMarquee.accent,
      actions: [
        ['Cancel', () => {}],
        ['Keep the Old Size', () => this.finishWhole()],
        ['Cut It Off', () => this.finish()],
      ],
    });
  }

  takeFile(source: LevelSource): boolean {
    this.finishWhole();
    return this.editor.takeFile(source);
  }

  confirmLeaving(leave: () => void): void {
    this.finishWhole();
    this.editor.confirmLeaving(leave);
  }

  private finishWhole(): void {
    if (this.details.loss !== null) this.details.keepSize();
    this.finish();
  }

  private finish(): void {
    this.details.apply();
    this.toEditor();
  }
}
