import { secondsToTicks } from '../model/core/time';
import type { BaseInput } from '../model/core/World';
import type { Recorder } from '../model/replay/Recorder';
import { SHELL_SOUNDS } from '../view/audio/shellSounds';
import { captionScene } from '../view/screens/captionScene';
import type { Controls } from './input/Controls';
import { REWIND_ACTION } from './input/shellActions';
import { OverlayHost } from './OverlayHost';
import type { Playback } from './Playback';
import { Rewind } from './Rewind';
import type { Shell } from './Shell';

const AUTOSAVE_TICKS = secondsToTicks(10);

/** How long an ended run stays on screen. A lost one can still be rewound meanwhile. */
const LAST_CHANCE_TICKS = secondsToTicks(3);

const REWINDING = [{ effect: SHELL_SOUNDS.rewind }];

/** What a tick has led to. */
export type TickResult = 'goes-on' | 'finished' | 'leaves';

/** One tick and one frame of a player's own run: input, assists, rewind, goals and autosave. */
export class LivePlay {
  private readonly recorder: Recorder;
  private readonly rewind: Rewind;
  private readonly overlay: OverlayHost;
  private ticksSinceEnd = 0;
  private shownCaption: string | null = null;

  constructor(
    private readonly shell: Shell,
    private readonly playback: Playback<Recorder>,
  ) {
    this.recorder = playback.source;
    this.rewind = new Rewind(this.recorder);
    this.overlay = new OverlayHost(shell.frame.overlay, 'interactive');
  }

  tick(controls: Controls): TickResult {
    const { playback, recorder, rewind } = this;
    rewind.follow(controls.held(REWIND_ACTION));
    if (rewind.isRunning) {
      this.ticksSinceEnd = 0;
      this.shell.audio.interrupt(REWINDING);
      return 'goes-on';
    }
    if (recorder.run.isOver) {
      playback.show([]);
      return ++this.ticksSinceEnd >= LAST_CHANCE_TICKS ? 'finished' : 'goes-on';
    }
    return this.step({
      ...playback.game.readInput(controls, recorder.run.world),
      ...this.overlay.takeIntent(),
    });
  }

  /** Lets go of the rewind key, so that the run stands where it is shown. */
  halt(): void {
    this.rewind.follow(false);
    this.draw(1);
  }

  draw(blend: number): void {
    const { playback, rewind } = this;
    const { frame } = this.shell;
    rewind.catchUp();
    playback.draw(rewind.isRunning ? 1 : blend);
    this.overlay.update(playback.overlay());
    frame.panel.scoreText = playback.scoreText;

    const { caption } = this;
    if (caption === this.shownCaption) return;
    this.shownCaption = caption;
    frame.captions.show(() => captionScene(caption, playback.game.look.accent, frame.fieldOnStage));
    // The side panel says whether the run is assisted, which a rewind has just made it.
    frame.screen.refresh();
  }

  private step(intents: BaseInput): TickResult {
    const { playback, recorder } = this;
    const { records, runs, achievements } = this.shell;
    const { speedPercent, invincible } = records.settings;
    const wasAssisted = recorder.standing.assisted;
    if (speedPercent < 100) recorder.changeStanding({ assisted: true });

    const events = recorder.step(invincible ? { ...intents, invincible } : intents);
    playback.show(events);
    playback.sound(events);
    if (recorder.standing.assisted !== wasAssisted) this.shell.frame.screen.refresh();
    if (!recorder.standing.assisted) achievements.checkGoals(recorder.run);
    if (recorder.run.ticks % AUTOSAVE_TICKS === 0) runs.save(recorder);
    return events.some((event) => playback.game.leavesOn?.(event)) ? 'leaves' : 'goes-on';
  }

  private get caption(): string | null {
    const { hints, preferences } = this.shell;
    if (this.rewind.isRunning)
      return `<< Rewind  ${Math.ceil(this.rewind.ticksLeft / secondsToTicks(1))} s left`;
    if (this.recorder.run.world.outcome !== 'lost') return null;

    const key = hints.labelFor(preferences.bindingsOf(this.playback.game), REWIND_ACTION);
    const seconds = Math.ceil((LAST_CHANCE_TICKS - this.ticksSinceEnd) / secondsToTicks(1));
    return `Hold ${key} to rewind  ${seconds}`;
  }
}
