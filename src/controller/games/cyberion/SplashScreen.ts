import { secondsToTicks } from '../../../model/core/time';
import { COLOURS } from '../../../view/cyberion/colours';
import { plainLook } from '../../../view/cyberion/look';
import { drawBlink, drawSplash, splashScene } from '../../../view/cyberion/screens/splash';
import type { LobbyExits } from '../../GameDefinition';
import type { Screen } from '../../screens/Screen';
import type { ScreenContext } from '../../screens/ScreenContext';

const GROWTH_TICKS = secondsToTicks(1.8);
const BLINK_TICKS = secondsToTicks(0.12);

/** The title card. Its line grows, the window blinks once, and the game begins by itself. */
export class SplashScreen implements Screen {
  readonly name = 'splash';
  private ticks = 0;

  constructor(
    private readonly context: ScreenContext,
    private readonly mode: string,
    private readonly exits: LobbyExits,
  ) {}

  open(): void {
    this.showCard(false);
    this.context.loop.start({ tick: () => this.tick(), draw: () => {} });
  }

  back(): void {
    this.exits.mainMenu();
  }

  private tick(): void {
    const { frame, preferences } = this.context;
    this.ticks++;
    if (this.ticks <= GROWTH_TICKS) {
      drawSplash(frame.panel.context, this.ticks / GROWTH_TICKS);
    } else if (this.ticks > GROWTH_TICKS + BLINK_TICKS || preferences.reducedMotion) {
      this.start();
    } else if (this.ticks === GROWTH_TICKS + 1) {
      frame.overlay.clear();
      frame.backdrop.showSideArt(plainLook(COLOURS.white));
      drawBlink(frame.panel.context);
    }
  }

  /** The shell may ask before it replaces a saved game, so the card must still be there for a no. */
  private start(): void {
    this.context.loop.stop();
    this.showCard(true);
    this.exits.play({ mode: this.mode, level: null, ranked: true });
  }

  private showCard(hasPlayed: boolean): void {
    const { frame } = this.context;
    const look = plainLook(COLOURS.night);
    frame.backdrop.showSideArt(look);
    frame.showField(look);
    frame.overlay.show(() => splashScene({ hasPlayed, start: () => this.start(), back: () => this.back() }));
    frame.panel.paint((context) => drawSplash(context, Number(hasPlayed)));
  }
}
