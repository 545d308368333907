import { secondsToTicks, TICKS_PER_SECOND } from '../../model/core/time';
import type { Attempt } from '../../model/pentathlon/Attempt';
import { medalFor } from '../../model/pentathlon/tuning';
import type { Ghost } from '../../model/replay/Ghost';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import { heatBarScene, type HeatBar } from '../../view/screens/pentathlon/heatBarScene';
import type { GameDefinition } from '../GameDefinition';
import { OverlayHost } from '../run/OverlayHost';
import { LEAD_EVERY_TICKS } from '../run/Race';
import type { RunControls } from '../run/RunControls';
import type { RunPresenter } from '../run/RunPresenter';

/** How long the result stays over the field. A last volley then presses nothing on the next screen. */
const OUTRO_TICKS = secondsToTicks(1.5);

/** The clock is heard for these last seconds. */
const LAST_SECONDS = 5;

interface Dependencies {
  readonly frame: GameFrame;
  readonly audio: AudioPlayer;
}

interface Playing {
  readonly game: GameDefinition;
  readonly attempt: Attempt;
  readonly ghost: Ghost | null;
  readonly presenter: RunPresenter;
}

/** One tick and one frame of an attempt: the count to the start, the play, and the result. */
export class HeatLoop {
  private overlay: OverlayHost;
  private countdown = { beatsLeft: 0, beatTicks: 1, ticks: 0 };
  private ticksSinceEnd = 0;
  private lead: number | null = null;
  private shownBar = '';

  constructor(
    private readonly deps: Dependencies,
    private readonly playing: Playing,
  ) {
    this.overlay = new OverlayHost(deps.frame.overlay, 'interactive');
    this.updateLead();
  }

  /** Its result has been shown for long enough. */
  get isDone(): boolean {
    return this.ticksSinceEnd >= OUTRO_TICKS;
  }

  /** Draws it all on a frame that has just been cleared. */
  show(): void {
    this.overlay = new OverlayHost(this.deps.frame.overlay, 'interactive');
    this.shownBar = '';
    this.draw(1);
  }

  /** Three beats, which take this long in all. */
  countIn(seconds: number): void {
    this.countdown = { beatsLeft: 3, beatTicks: secondsToTicks(seconds / 3), ticks: 0 };
    this.deps.audio.play({ effect: SHELL_SOUNDS.beat });
  }

  /** A panel takes no input while the count runs or once the attempt is over, so it cannot be closed then. */
  dismissOverlay(): boolean {
    return this.countdown.beatsLeft === 0 && !this.playing.attempt.isOver && this.overlay.dismiss();
  }

  /** True if the game's own Quit was chosen. */
  tick(controls: RunControls): boolean {
    const { game, attempt, presenter } = this.playing;
    if (attempt.isOver) {
      presenter.show([]);
      this.ticksSinceEnd++;
      return false;
    }
    if (this.countdown.beatsLeft > 0) {
      this.countDown();
      return false;
    }
    const events = attempt.step(controls.read(attempt.run, this.overlay.takeIntent()));
    presenter.show(events);
    presenter.sound(events);
    if (attempt.isOver || attempt.ticks % LEAD_EVERY_TICKS === 0) this.updateLead();
    this.soundClock();
    return events.some((event) => game.leavesOn?.(event));
  }

  draw(blend: number): void {
    const { frame } = this.deps;
    const { game, attempt, ghost, presenter } = this.playing;
    const { beatsLeft } = this.countdown;
    presenter.drawInFull(beatsLeft > 0 || attempt.isOver ? 1 : blend, this.overlay);

    const figures = {
      beat: beatsLeft,
      count: attempt.count,
      aim: attempt.aim,
      secondsLeft: Math.ceil((attempt.limitTicks - attempt.ticks) / TICKS_PER_SECOND),
      ghost: ghost === null || this.lead === null ? null : { name: ghost.name, lead: this.lead },
    } satisfies Partial<HeatBar>;
    // Only a change is painted, since the bar is drawn at the display's own resolution.
    const shown = `${JSON.stringify(figures)} ${attempt.ending}`;
    if (shown === this.shownBar) return;
    this.shownBar = shown;
    frame.captions.show(() =>
      heatBarScene({
        ...figures,
        attempt,
        accent: game.look.accent,
        window: frame.visibleStage,
        field: frame.fieldOnStage,
      }),
    );
  }

  private countDown(): void {
    const { countdown } = this;
    if (++countdown.ticks % countdown.beatTicks !== 0) return;
    this.deps.audio.play({ effect: --countdown.beatsLeft > 0 ? SHELL_SOUNDS.beat : SHELL_SOUNDS.go });
  }

  private updateLead(): void {
    const { attempt, ghost } = this.playing;
    this.lead = ghost && attempt.leadOver(ghost);
  }

  private soundClock(): void {
    const { audio } = this.deps;
    const { isOver, points, limitTicks, ticks } = this.playing.attempt;
    const secondsLeft = (limitTicks - ticks) / TICKS_PER_SECOND;
    if (isOver) {
      audio.setAmbience({ music: null, loops: [] });
      audio.play({ effect: medalFor(points) === null ? SHELL_SOUNDS.back : SHELL_SOUNDS.goal });
    } else if (secondsLeft <= LAST_SECONDS && Number.isInteger(secondsLeft))
      audio.play({ effect: SHELL_SOUNDS.beat });
  }
}
