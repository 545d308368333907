import type { LevelSource } from '../../../model/core/levels/LevelReader';
import { MapDetails } from '../../../model/ninja/editor/MapDetails';
import type { MapDocument } from '../../../model/ninja/editor/MapDocument';
import { detailsScene } from '../../../view/ninja/screens/detailsScene';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';

/** The editor's form of size and settings. Every way out of it keeps what was entered. */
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
          adjust: (field, by) => change(() => details.adjust(field, by)),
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
    this.details.apply();
    this.toEditor();
  }

  takeFile(source: LevelSource): boolean {
    this.back();
    return this.editor.takeFile(source);
  }

  confirmLeaving(leave: () => void): void {
    this.back();
    this.editor.confirmLeaving(leave);
  }
}
