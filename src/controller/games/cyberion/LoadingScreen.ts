import { secondsToTicks } from '../../../model/core/time';
import type { AdventurePictures } from '../../../view/cyberion/AdventurePictures';
import { COLOURS } from '../../../view/cyberion/colours';
import { plainLook } from '../../../view/cyberion/look';
import { drawLoading, loadingScene } from '../../../view/cyberion/screens/loading';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';

const SHOWN_TICKS = secondsToTicks(0.9);

/** Stands between Continue and the saved game, for one orbit or until the adventure's own pictures have decoded. */
export class LoadingScreen implements Screen {
  readonly name = 'loading';

  constructor(
    private readonly context: ScreenContext,
    private readonly pictures: Pick<AdventurePictures, 'isReady'>,
    private readonly done: () => void,
  ) {}

  open(): void {
    const { frame, loop } = this.context;
    const look = plainLook(COLOURS.abyss);
    let ticks = 0;
    const draw = (): void => drawLoading(frame.panel.context, ticks);
    frame.backdrop.showSideArt(look);
    frame.showField(look);
    frame.overlay.show(loadingScene);
    draw();
    loop.start({
      tick: () => {
        if (++ticks >= SHOWN_TICKS && this.pictures.isReady) this.done();
      },
      draw,
    });
  }
}
