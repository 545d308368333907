import { secondsToTicks, TICKS_PER_SECOND } from '../../model/core/time';
import type { BaseInput } from '../../model/core/World';
import { isAssisting, isPractice, standingAfterLoss } from '../../model/records/earnings';
import type { Ghost } from '../../model/replay/Ghost';
import type { Recorder } from '../../model/replay/Recorder';
import type { AudioPlayer } from '../../view/audio/AudioPlayer';
import { SHELL_SOUNDS } from '../../view/audio/shellSounds';
import type { GameFrame } from '../../view/GameFrame';
import { captionScene, type Caption } from '../../view/screens/captionScene';
import { leadScene } from '../../view/screens/leadScene';
import type { GameDefinition } from '../GameDefinition';
import type { Hints } from '../input/Hints';
import { REWIND_ACTION } from '../input/shellActions';
import type { Preferences } from '../services/Preferences';
import type { Records } from '../services/Records';
import { holdIntervalOf } from './holdInterval';
import { OverlayHost } from './OverlayHost';
import { Race } from './Race';
import { Rewind } from './Rewind';
import type { RunControls } from './RunControls';
import type { Present, RunPresenter } from './RunPresenter';
import type { FinishedRun } from './runs';
import type { Scorekeeper } from './Scorekeeper';

const AUTOSAVE_TICKS = secondsToTicks(10);

/** How long an ended run stays on screen. A lost one can still be rewound meanwhile. */
const LAST_CHANCE_TICKS = secondsToTicks(3);

const REWINDING = [{ effect: SHELL_SOUNDS.rewind }];

const REWIND_WARNING = 'This run would be ranked as assisted, and meet no more goals.';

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
  private readonly race: Race | undefined;
  private overlay: OverlayHost;
  private finishedRun: FinishedRun | null = null;
  private ticksSinceEnd = 0;
  private holdInterval = secondsToTicks(1);
  private isSaveDue = false;
  private shownCaption = '';

  constructor(
    private readonly deps: Dependencies,
    private readonly game: GameDefinition,
    private readonly recorder: Recorder,
    ghost?: Ghost,
  ) {
    const race = (this.race = ghost && new Race(ghost));
    this.presenter = deps.present(
      game,
      recorder,
      race && ((blend) => ({ ghost: race.ghost.whereaboutsAt(recorder.run.ticks, blend) })),
    );
    this.rewind = new Rewind(recorder);
    this.overlay = new OverlayHost(deps.frame.overlay, 'interactive');
  }

  /** A run is scored on the tick that it ends, so nothing that follows can cost it its place. */
  get finished(): FinishedRun | null {
    return this.finishedRun;
  }

  /** Draws it all on a frame that has just been cleared. */
  show(): void {
    this.overlay = new OverlayHost(this.deps.frame.overlay, 'interactive');
    this.shownCaption = '';
    this.draw(1);
  }

  tick(controls: RunControls): TickResult {
    const { recorder, rewind } = this;
    const { audio, records, preferences } = this.deps;
    const { settings } = records;
    const mustWarn = !settings.hasSeenRewindWarning && !recorder.standing.assisted;
    rewind.follow(controls.isRewinding, mustWarn);
    this.followRewind();
    if (rewind.holdsWorld) {
      if (rewind.isRunning && mustWarn && !recorder.run.isOver)
        preferences.change({ hasSeenRewindWarning: true });
      this.ticksSinceEnd = 0;
      audio.interrupt(rewind.isRunning ? REWINDING : []);
      return 'goes-on';
    }
    if (recorder.run.isOver) {
      this.presenter.show([]);
      return ++this.ticksSinceEnd >= LAST_CHANCE_TICKS ? 'finished' : 'goes-on';
    }
    return this.step(controls.read(recorder.run, this.overlay.takeIntent()));
  }

  /** Closes a game's own panel, such as a shop. False if none is open. */
  dismissOverlay(): boolean {
    return this.overlay.dismiss();
  }

  /** Lets go of the rewind key, so that the run stands where it is shown. */
  halt(): void {
    this.rewind.follow(false);
    this.draw(1);
  }

  draw(blend: number): void {
    const { frame } = this.deps;
    this.rewind.catchUp();
    this.followRewind();
    this.presenter.drawInFull(this.rewind.holdsWorld ? 1 : blend, this.overlay);

    const { caption } = this;
    if (caption === null && this.race !== undefined) return this.showLead(this.race);
    if ((caption?.text ?? '') === this.shownCaption) return;
    this.shownCaption = caption?.text ?? '';
    frame.captions.show(() => captionScene(caption, this.game.look, frame.fieldOnStage));
    // The side panel says whether the run is assisted, which a rewind has just made it.
    frame.screen.refresh();
  }

  private showLead(race: Race): void {
    const { frame } = this.deps;
    const lead = race.leadOf(this.recorder.run);
    const shown = `${lead.sign} ${lead.amount}`;
    if (shown === this.shownCaption) return;
    this.shownCaption = shown;
    frame.captions.show(() => leadScene(lead, this.game.look, frame.visibleStage, frame.fieldOnStage));
  }

  private step(intents: BaseInput): TickResult {
    const { game, presenter, recorder } = this;
    const { frame, records, scorekeeper } = this.deps;
    const { settings } = records;
    if (isAssisting(settings) && !recorder.standing.assisted) {
      recorder.changeStanding({ assisted: true });
      frame.screen.refresh();
    }

    // Before the step, so that it falls in the frame after the snapshot's.
    if (recorder.isCheapToSave) this.saveIfDue();
    const events = recorder.step(settings.invincible ? { ...intents, invincible: true } : intents);
    presenter.show(events);
    presenter.sound(events);
    scorekeeper.checkGoals(recorder);
    if (recorder.run.isOver) this.finishedRun = scorekeeper.finish(game, recorder);
    else this.isSaveDue ||= recorder.run.ticks % AUTOSAVE_TICKS === 0;
    return events.some((event) => game.leavesOn?.(event)) ? 'leaves' : 'goes-on';
  }

  /** Once a lost run has been wound back, what goes on is another run. */
  private followRewind(): void {
    const { finishedRun, recorder } = this;
    if (finishedRun === null || recorder.run.isOver) return;
    this.finishedRun = null;
    recorder.changeStanding(standingAfterLoss(finishedRun.played, finishedRun.replay.id));
    this.deps.scorekeeper.announce(finishedRun);
  }

  private saveIfDue(): void {
    const { recorder } = this;
    if (this.isSaveDue) this.deps.scorekeeper.save(recorder);
    else if (recorder.run.ticks % this.holdInterval === 0) this.holdSave();
    this.isSaveDue = false;
  }

  private holdSave(): void {
    const { recorder } = this;
    if (isPractice(recorder.run)) return;
    const save = recorder.save();
    this.deps.records.holdSave(save);
    this.holdInterval = holdIntervalOf(save);
  }

  private get caption(): Caption | null {
    const { hints, preferences, records } = this.deps;
    const { rewind, recorder, finishedRun } = this;
    const secondsIn = (ticks: number): number => Math.ceil(ticks / TICKS_PER_SECOND);
    if (rewind.isRunning) return { text: `<< Rewind  ${secondsIn(rewind.ticksLeft)} s left` };
    if (rewind.warningTicksLeft !== null)
      return { text: `Keep holding to rewind  ${secondsIn(rewind.warningTicksLeft)}`, note: REWIND_WARNING };
    if (recorder.run.world.outcome !== 'lost' || !records.settings.rewind) return null;

    const key = hints.labelFor(preferences.bindingsOf(this.game), REWIND_ACTION);
    const text = `Hold ${key} to rewind  ${secondsIn(LAST_CHANCE_TICKS - this.ticksSinceEnd)}`;
    if (recorder.standing.assisted) return { text };
    return {
      text,
      note: `${finishedRun?.placing ? 'Your score is stored. ' : ''}A rewound run is ranked as assisted.`,
    };
  }
}
