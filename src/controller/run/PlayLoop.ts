import { secondsToTicks } from '../../model/core/time';
import type { BaseInput } from '../../model/core/World';
import { isAssisting } from '../../model/records/earnings';
import type { Recorder } from '../../model/replay/Recorder';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import { captionScene } from '../../view/screens/captionScene';
import type { GameDefinition } from '../GameDefinition';
import type { Controls } from '../input/Controls';
import type { Hints } from '../input/Hints';
import { REWIND_ACTION } from '../input/shellActions';
import type { Preferences } from '../services/Preferences';
import type { Records } from '../services/Records';
import { OverlayHost } from './OverlayHost';
import { Rewind } from './Rewind';
import type { Present, RunPresenter } from './RunPresenter';
import type { Scorekeeper } from './Scorekeeper';

const AUTOSAVE_TICKS = secondsToTicks(10);

/** How long an ended run stays on screen. A lost one can still be rewound meanwhile. */
const LAST_CHANCE_TICKS = secondsToTicks(3);

const REWINDING = [{ effect: SHELL_SOUNDS.rewind }];

/** What a tick has led to. */
export type TickResult = 'goes-on' | 'finished' | 'leaves';

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
  readonly hints: Hints;
  readonly preferences: Preferences;
  readonly records: Records;
  readonly scorekeeper: Scorekeeper;
  readonly present: Present;
}

/** One tick and one frame of a player's own run: input, assists, rewind, goals and autosave. */
export class PlayLoop {
  private readonly presenter: RunPresenter;
  private readonly rewind: Rewind;
  private overlay: OverlayHost;
  private ticksSinceEnd = 0;
  private shownCaption: string | null = null;

  constructor(
    private readonly deps: Dependencies,
    private readonly game: GameDefinition,
    private readonly recorder: Recorder,
  ) {
    this.presenter = deps.present(game, recorder);
    this.rewind = new Rewind(recorder);
    this.overlay = new OverlayHost(deps.frame.overlay, 'interactive');
  }

  /** Draws it all on a frame that has just been cleared. */
  show(): void {
    this.overlay = new OverlayHost(this.deps.frame.overlay, 'interactive');
    this.shownCaption = null;
    this.draw(1);
  }

  tick(controls: Controls): TickResult {
    const { game, recorder, rewind } = this;
    rewind.follow(controls.held(REWIND_ACTION));
    if (rewind.isRunning) {
      this.ticksSinceEnd = 0;
      this.deps.audio.interrupt(REWINDING);
      return 'goes-on';
    }
    if (recorder.run.isOver) {
      this.presenter.show([]);
      return ++this.ticksSinceEnd >= LAST_CHANCE_TICKS ? 'finished' : 'goes-on';
    }
    return this.step({ ...game.readInput(controls, recorder.run.world), ...this.overlay.takeIntent() });
  }

  /** Lets go of the rewind key, so that the run stands where it is shown. */
  halt(): void {
    this.rewind.follow(false);
    this.draw(1);
  }

  draw(blend: number): void {
    const { frame } = this.deps;
    this.rewind.catchUp();
    this.presenter.drawInFull(this.rewind.isRunning ? 1 : blend, this.overlay);

    const { caption } = this;
    if (caption === this.shownCaption) return;
    this.shownCaption = caption;
    frame.captions.show(() => captionScene(caption, this.game.look.accent, frame.fieldOnStage));
    // The side panel says whether the run is assisted, which a rewind has just made it.
    frame.screen.refresh();
  }

  private step(intents: BaseInput): TickResult {
    const { game, presenter, recorder } = this;
    const { frame, records, scorekeeper } = this.deps;
    const { settings } = records;
    if (isAssisting(settings) && !recorder.standing.assisted) {
      recorder.changeStanding({ assisted: true });
      frame.screen.refresh();
    }

    const events = recorder.step(settings.invincible ? { ...intents, invincible: true } : intents);
    presenter.show(events);
    presenter.sound(events);
    scorekeeper.checkGoals(recorder);
    if (recorder.run.ticks % AUTOSAVE_TICKS === 0) scorekeeper.save(recorder);
    return events.some((event) => game.leavesOn?.(event)) ? 'leaves' : 'goes-on';
  }

  private get caption(): string | null {
    const { hints, preferences } = this.deps;
    if (this.rewind.isRunning)
      return `<< Rewind  ${Math.ceil(this.rewind.ticksLeft / secondsToTicks(1))} s left`;
    if (this.recorder.run.world.outcome !== 'lost') return null;

    const key = hints.labelFor(preferences.bindingsOf(this.game), REWIND_ACTION);
    const seconds = Math.ceil((LAST_CHANCE_TICKS - this.ticksSinceEnd) / secondsToTicks(1));
    return `Hold ${key} to rewind  ${seconds}`;
  }
}
